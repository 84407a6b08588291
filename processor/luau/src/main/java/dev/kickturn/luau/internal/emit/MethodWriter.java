package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.ir.SourceLines;
import dev.kickturn.luau.internal.optimise.Operation;
import dev.kickturn.luau.internal.optimise.Optimiser;
import dev.kickturn.luau.internal.structure.MethodBody;
import dev.kickturn.luau.internal.structure.Statement;
import dev.kickturn.luau.internal.text.Code;
import dev.kickturn.luau.internal.text.Precedence;
import dev.kickturn.luau.internal.text.Template;
import java.util.List;
import org.teavm.ast.Expr;
import org.teavm.ast.InvocationExpr;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;

/** Writes one method's statements. */
final class MethodWriter {
  /** Luau's parser gives up at a depth of 1000, of which a block takes two and expressions some. */
  private static final int DEEPEST_NESTING = 400;

  /** A call's arguments and the locals share a function's 255 registers. */
  private static final int MOST_PARAMETERS = 150;

  /** Each is a call through C, of which Luau allows 200 on the whole stack. */
  private static final int DEEPEST_TRY = 100;

  /** Each takes four registers of those that are left. */
  private static final int DEEPEST_FOR = 4;

  private final Definitions definitions;
  private final MethodReader method;
  private final Locals locals;
  private final Jumps jumps;
  private final ExpressionWriter expressions;
  private final StringBuilder out = new StringBuilder();
  private int nesting;
  private int openTries;
  private int openFors;

  MethodWriter(Definitions definitions, MethodReader method) {
    this.definitions = definitions;
    this.method = method;
    locals =
        new Locals(method.hasModifier(ElementModifier.STATIC) ? 1 : 0, method.parameterCount());
    jumps = new Jumps(locals);
    expressions = new ExpressionWriter(definitions, locals);
  }

  /** The function from its parameter list on. */
  String write() {
    if (method.parameterCount() > MOST_PARAMETERS) {
      throw tooComplex("has more than " + MOST_PARAMETERS + " parameters. Pass some in an object.");
    }
    Optimiser optimiser = definitions.optimiser;
    block(MethodBody.of(optimiser.finish(method), method.parameterCount(), optimiser.operations()));
    return locals.header() + out + " end";
  }

  private void block(List<Statement> statements) {
    if (++nesting > DEEPEST_NESTING) {
      throw tooComplex("has more branches than Luau can nest. Split it into several methods.");
    }
    int next = 0;
    while (next < statements.size()) {
      Statement statement = statements.get(next++);
      NewBox box = next < statements.size() ? NewBox.of(statement, statements.get(next)) : null;
      if (box != null) {
        add(expressions.value(box.target()).text() + "=" + expressions.box(box).text());
        next++;
      } else {
        statement(statement);
      }
      if (statement instanceof Statement.Jump) {
        break;
      }
    }
    nesting--;
  }

  private void statement(Statement statement) {
    if (statement instanceof Statement.Assign assignment) {
      assignment(assignment);
    } else if (statement instanceof Statement.If choice) {
      conditional("if ", choice);
      add("end");
    } else if (statement instanceof Statement.Loop loop) {
      whileOrFor(loop);
    } else if (statement instanceof Statement.Block labelled) {
      add("repeat");
      loop(labelled.label(), labelled.body(), "until true");
    } else if (statement instanceof Statement.Try attempt) {
      tryCatch(attempt);
    } else if (statement instanceof Statement.Break jump) {
      add(jumps.breakOutOf(jump.label()));
    } else if (statement instanceof Statement.Continue jump) {
      add(jumps.continueWith(jump.label()));
    } else if (statement instanceof Statement.Return exit) {
      expressions.enter(exit.line());
      add(jumps.returnWith(exit.value() == null ? "" : expressions.value(exit.value()).text()));
    } else if (statement instanceof Statement.Throw raise) {
      String line = expressions.enter(raise.line());
      add(line + " error(" + expressions.value(raise.exception()).text() + ",0)");
    } else if (statement instanceof Statement.Initialise initialise) {
      add(definitions.initialise(initialise.className(), expressions.enter(initialise.line())));
    }
  }

  private void assignment(Statement.Assign assignment) {
    expressions.enter(assignment.line());
    Expr right = assignment.value();
    String text;
    if (assignment.target() != null) {
      text = expressions.value(assignment.target()).text() + "=" + expressions.value(right).text();
    } else if (right instanceof InvocationExpr call && isStatement(call)) {
      text = expressions.call(call).text();
    } else {
      text = locals.scratch("_") + "=" + expressions.value(right).text();
    }
    // After an expression, an opening parenthesis would be read as a call of it.
    add(text.stripLeading().startsWith("(") ? "do " + text + " end" : text);
  }

  private boolean isStatement(InvocationExpr call) {
    Operation operation = expressions.operationOf(call);
    return operation == null
        || operation instanceof Operation.Dispatch
        || call.getMethod().getReturnType().equals(ValueType.VOID);
  }

  private void conditional(String keyword, Statement.If choice) {
    add(keyword + test(choice.condition()) + " then");
    block(choice.then());
    List<Statement> otherwise = choice.otherwise();
    if (otherwise.size() == 1 && otherwise.get(0) instanceof Statement.If next) {
      nesting++;
      conditional("elseif ", next);
      nesting--;
    } else if (!otherwise.isEmpty()) {
      add("else");
      block(otherwise);
    }
  }

  private String test(Expr condition) {
    return expressions.condition(condition).at(Precedence.OR);
  }

  private void whileOrFor(Statement.Loop loop) {
    CountedLoop counted =
        openFors < DEEPEST_FOR ? CountedLoop.of(loop, definitions.optimiser.operations()) : null;
    if (counted == null || !locals.isLocal(counted.counter())) {
      add("while " + (loop.condition() == null ? "true" : test(loop.condition())) + " do");
      loop(loop.label(), loop.body(), "end");
      return;
    }
    String range = counted.countsFirst() ? "$0=$0+1,$1" : "$0=$0,$1-1";
    Code counter = locals.variable(counted.counter());
    add("for " + Template.fill(range, counter, expressions.value(counted.limit())).text() + " do");
    openFors++;
    loop(loop.label(), counted.body(), "end");
    openFors--;
  }

  private void loop(int label, List<Statement> body, String end) {
    jumps.enterLoop(label);
    block(body);
    add(end + jumps.exit());
  }

  private void tryCatch(Statement.Try attempt) {
    if (++openTries > DEEPEST_TRY) {
      throw tooComplex("has more try blocks inside each other than Luau can run. Join some.");
    }
    String error = locals.scratch("_e");
    add(error + "=" + definitions.runtime("try") + "(function()");
    jumps.enterClosure();
    block(attempt.body());
    openTries--;
    add("end)" + jumps.exit() + " if " + error + " then");
    String keyword = "if ";
    for (Statement.Catch clause : attempt.catches()) {
      String test = definitions.classes.test(ValueType.object(clause.type()));
      add(keyword + definitions.apply(test, Code.name(error)).text() + " then");
      if (clause.variable() != null) {
        add(expressions.value(clause.variable()).text() + "=" + error);
      }
      block(clause.body());
      keyword = "elseif ";
    }
    add("else error(" + error + ",0) end end");
  }

  private void add(String text) {
    out.append(' ').append(text);
  }

  private ExportException tooComplex(String problem) {
    return new ExportException(
        SourceLines.startOf(method)
            + "[TooComplex] "
            + method.getOwnerName()
            + "."
            + method.getName()
            + " "
            + problem);
  }
}
