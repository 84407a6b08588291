package dev.kickturn.luau.emit;

import dev.kickturn.luau.ExportException;
import dev.kickturn.luau.optimise.Operation;
import dev.kickturn.luau.text.Code;
import dev.kickturn.luau.text.Precedence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.teavm.ast.AssignmentStatement;
import org.teavm.ast.BlockStatement;
import org.teavm.ast.BreakStatement;
import org.teavm.ast.ConditionalStatement;
import org.teavm.ast.ContinueStatement;
import org.teavm.ast.Expr;
import org.teavm.ast.IdentifiedStatement;
import org.teavm.ast.InitClassStatement;
import org.teavm.ast.InvocationExpr;
import org.teavm.ast.ReturnStatement;
import org.teavm.ast.Statement;
import org.teavm.ast.SwitchClause;
import org.teavm.ast.SwitchStatement;
import org.teavm.ast.ThrowStatement;
import org.teavm.ast.TryCatchStatement;
import org.teavm.ast.WhileStatement;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;

/** Writes one method's statements. */
final class MethodWriter {
  /** Luau's parser gives up at a depth of 1000, of which a block takes two and expressions some. */
  private static final int DEEPEST_NESTING = 400;

  /** A call's arguments and the locals share a function's 255 registers. */
  private static final int MOST_PARAMETERS = 150;

  private final Definitions definitions;
  private final MethodReader method;
  private final Locals locals;
  private final Jumps jumps;
  private final ExpressionWriter expressions;
  private final StringBuilder out = new StringBuilder();
  private int nesting;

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
    block(Blocks.simplify(definitions.optimiser.decompile(method)));
    return locals.header() + out + " end";
  }

  /** Luau allows nothing in a block after a jump. */
  private void block(List<Statement> statements) {
    if (++nesting > DEEPEST_NESTING) {
      throw tooComplex("has more branches than Luau can nest. Split it into several methods.");
    }
    for (Statement statement : Blocks.flatten(statements)) {
      statement(statement);
      if (Blocks.isJump(statement)) {
        break;
      }
    }
    nesting--;
  }

  private void statement(Statement statement) {
    if (statement instanceof AssignmentStatement assignment) {
      assignment(assignment);
    } else if (statement instanceof ConditionalStatement choice) {
      conditional(choice);
    } else if (statement instanceof WhileStatement loop) {
      add("while " + (loop.getCondition() == null ? "true" : test(loop.getCondition())) + " do");
      loop(loop, () -> block(loop.getBody()), "end");
    } else if (statement instanceof BlockStatement labelled) {
      add("repeat");
      loop(labelled, () -> block(labelled.getBody()), "until true");
    } else if (statement instanceof SwitchStatement choice) {
      add(locals.scratch("_k") + "=" + expressions.value(choice.getValue()).text() + " repeat");
      loop(choice, () -> clauses(choice), "until true");
    } else if (statement instanceof TryCatchStatement attempt) {
      tryCatch(attempt);
    } else if (statement instanceof BreakStatement jump) {
      add(jumps.breakOutOf(jump.getTarget()));
    } else if (statement instanceof ContinueStatement jump) {
      add(jumps.continueWith(jump.getTarget()));
    } else if (statement instanceof ReturnStatement exit) {
      expressions.enter(exit.getLocation());
      add(
          jumps.returnWith(
              exit.getResult() == null ? "" : expressions.value(exit.getResult()).text()));
    } else if (statement instanceof ThrowStatement raise) {
      add(
          expressions.enter(raise.getLocation())
              + " error("
              + expressions.value(raise.getException()).text()
              + ",0)");
    } else {
      InitClassStatement initialise = (InitClassStatement) statement;
      add(
          definitions.initialise(
              initialise.getClassName(), expressions.enter(initialise.getLocation())));
    }
  }

  private void assignment(AssignmentStatement assignment) {
    expressions.enter(assignment.getLocation());
    Expr right = assignment.getRightValue();
    String text;
    if (assignment.getLeftValue() != null) {
      text =
          expressions.value(assignment.getLeftValue()).text()
              + "="
              + expressions.value(right).text();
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

  private void conditional(ConditionalStatement choice) {
    add("if " + test(choice.getCondition()) + " then");
    block(choice.getConsequent());
    if (!Blocks.flatten(choice.getAlternative()).isEmpty()) {
      add("else");
      block(choice.getAlternative());
    }
    add("end");
  }

  private String test(Expr condition) {
    expressions.enter(condition.getLocation());
    Code code = expressions.condition(condition);
    return code.at(Precedence.OR);
  }

  private void loop(IdentifiedStatement statement, Runnable body, String end) {
    jumps.enterLoop(statement);
    body.run();
    add(end + jumps.exit());
  }

  /** A clause falls through by setting the key to one of the next clause's. */
  private void clauses(SwitchStatement choice) {
    List<SwitchClause> clauses = choice.getClauses();
    for (int i = 0; i < clauses.size(); i++) {
      List<Statement> body = Blocks.flatten(clauses.get(i).getBody());
      add(
          Arrays.stream(clauses.get(i).getConditions())
              .mapToObj(key -> "_k==" + key)
              .collect(Collectors.joining(" or ", "if ", " then")));
      block(body);
      if (body.stream().noneMatch(Blocks::isJump)) {
        add("_k=" + (i + 1 < clauses.size() ? clauses.get(i + 1).getConditions()[0] : "nil"));
      }
      add("end");
    }
    block(choice.getDefaultClause());
  }

  /** Each catch clause arrives as a try around the one before. They share a closure if they can. */
  private void tryCatch(TryCatchStatement outermost) {
    List<TryCatchStatement> clauses = new ArrayList<>(List.of(outermost));
    List<Statement> body = Blocks.flatten(outermost.getProtectedBody());
    while (body.size() == 1
        && body.get(0) instanceof TryCatchStatement inner
        && Blocks.flatten(inner.getHandler()).stream()
            .allMatch(it -> it instanceof BreakStatement || it instanceof ContinueStatement)) {
      clauses.add(0, inner);
      body = Blocks.flatten(inner.getProtectedBody());
    }
    String error = locals.scratch("_e");
    add(error + "=" + definitions.runtime("try") + "(function()");
    jumps.enterClosure();
    block(body);
    add("end)" + jumps.exit() + " if " + error + " then");
    String keyword = "if ";
    for (TryCatchStatement clause : clauses) {
      String type =
          clause.getExceptionType() != null ? clause.getExceptionType() : Throwable.class.getName();
      add(
          keyword
              + definitions
                  .apply(definitions.classes.test(ValueType.object(type)), Code.name(error))
                  .text()
              + " then");
      if (clause.getExceptionVariable() != null) {
        add(locals.variable(clause.getExceptionVariable()).text() + "=" + error);
      }
      block(clause.getHandler());
      keyword = "elseif ";
    }
    add("else error(" + error + ",0) end end");
  }

  private void add(String text) {
    out.append(' ').append(text);
  }

  private ExportException tooComplex(String problem) {
    return new ExportException(
        "[TooComplex] " + method.getOwnerName() + "." + method.getName() + " " + problem);
  }
}
