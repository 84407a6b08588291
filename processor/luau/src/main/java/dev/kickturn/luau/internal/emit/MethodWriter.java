package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.ir.SourceLines;
import dev.kickturn.luau.internal.optimise.Optimiser;
import dev.kickturn.luau.internal.structure.JavaStatement;
import dev.kickturn.luau.internal.structure.MethodBody;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Expression.Call;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.InvocationExpr;
import org.teavm.ast.QualificationExpr;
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
  private final MethodBody body;
  private final Locals locals;
  private final Jumps jumps;
  private final ExpressionWriter expressions;
  private int nesting;
  private int openTries;
  private int openFors;

  MethodWriter(Definitions definitions, MethodReader method) {
    this.definitions = definitions;
    this.method = method;
    int last = method.parameterCount();
    if (last > MOST_PARAMETERS) {
      throw tooComplex("has more than " + MOST_PARAMETERS + " parameters. Pass some in an object.");
    }
    Optimiser optimiser = definitions.optimiser;
    body = MethodBody.of(optimiser.finish(method), last, optimiser.operations());
    locals = new Locals(method.hasModifier(ElementModifier.STATIC) ? 1 : 0, last, body.names());
    jumps = new Jumps(locals);
    expressions = new ExpressionWriter(definitions, locals);
  }

  Expression write() {
    return locals.function(block(body.statements()));
  }

  private List<Statement> block(List<JavaStatement> statements) {
    if (++nesting > DEEPEST_NESTING) {
      throw tooComplex("has more branches than Luau can nest. Split it into several methods.");
    }
    List<Statement> out = new ArrayList<>();
    int next = 0;
    while (next < statements.size()) {
      JavaStatement statement = statements.get(next++);
      NewBox box = next < statements.size() ? NewBox.of(statement, statements.get(next)) : null;
      if (box != null) {
        out.add(new Statement.Assign(expressions.value(box.target()), expressions.box(box)));
        next++;
      } else if (statement instanceof JavaStatement.Loop loop) {
        addLoop(loop, out);
      } else {
        out.addAll(statement(statement));
      }
      if (statement instanceof JavaStatement.Jump) {
        break;
      }
    }
    nesting--;
    return out;
  }

  private List<Statement> statement(JavaStatement statement) {
    if (statement instanceof JavaStatement.Assign assignment) {
      return assignment(assignment);
    } else if (statement instanceof JavaStatement.If choice) {
      Expression condition = expressions.condition(choice.condition());
      return List.of(new Statement.If(condition, block(choice.then()), block(choice.otherwise())));
    } else if (statement instanceof JavaStatement.Block labelled) {
      jumps.enterLoop(labelled.label());
      return thenExit(new Statement.Repeat(block(labelled.body()), Literals.TRUE));
    } else if (statement instanceof JavaStatement.Try attempt) {
      return tryCatch(attempt);
    } else if (statement instanceof JavaStatement.Break jump) {
      return jumps.breakOutOf(jump.label());
    } else if (statement instanceof JavaStatement.Continue jump) {
      return jumps.continueWith(jump.label());
    } else if (statement instanceof JavaStatement.Return exit) {
      expressions.enter(exit.line());
      return jumps.returnWith(exit.value() == null ? null : expressions.value(exit.value()));
    } else if (statement instanceof JavaStatement.Throw raise) {
      Place place = expressions.enter(raise.line());
      return raise(expressions.value(raise.exception()), place);
    }
    JavaStatement.Initialise initialise = (JavaStatement.Initialise) statement;
    return definitions.initialise(initialise.className(), expressions.enter(initialise.line()));
  }

  private List<Statement> assignment(JavaStatement.Assign assignment) {
    Place place = expressions.enter(assignment.line());
    Expression target;
    if (assignment.target() instanceof QualificationExpr field) {
      target = expressions.field(field, place);
    } else if (assignment.target() != null) {
      target = expressions.value(assignment.target());
    } else if (assignment.value() instanceof InvocationExpr call) {
      return withoutResult(expressions.call(call));
    } else {
      target = locals.scratch("_");
    }
    return List.of(new Statement.Assign(target, expressions.value(assignment.value())));
  }

  private List<Statement> withoutResult(Template call) {
    if (!(call.body().get(0) instanceof Statement.Return)) {
      return call.body();
    }
    Expression value = call.value() instanceof Expression.FirstResult it ? it.call() : call.value();
    return List.of(
        value instanceof Call || value instanceof Expression.MethodCall
            ? new Statement.Run(value)
            : new Statement.Assign(locals.scratch("_"), value));
  }

  private void addLoop(JavaStatement.Loop loop, List<Statement> out) {
    CountedLoop counted =
        openFors < DEEPEST_FOR ? CountedLoop.of(loop, definitions.optimiser.operations()) : null;
    jumps.enterLoop(loop.label());
    if (counted == null || !(locals.variable(counted.counter()) instanceof Variable counter)) {
      Expression condition =
          loop.condition() == null ? Literals.TRUE : expressions.condition(loop.condition());
      out.addAll(thenExit(new Statement.While(condition, block(loop.body()))));
      return;
    }
    Expression first = takeLastAssigned(counter, out);
    Expression limit = expressions.value(counted.limit());
    List<Expression> range =
        new ArrayList<>(
            List.of(plus(first, counted.firstOffset()), plus(limit, counted.lastOffset())));
    if (counted.step() < 0) {
      range.add(Literals.number(-1));
    }
    openFors++;
    out.addAll(
        thenExit(
            locals.withOwnCounter(
                counted.counter(),
                own -> new Statement.For(List.of(own), "=", range, block(counted.body())))));
    openFors--;
  }

  /** Nothing reads a counter after its loop, so its first value can move into the heading. */
  private static Expression takeLastAssigned(Expression counter, List<Statement> out) {
    if (!out.isEmpty()
        && out.get(out.size() - 1) instanceof Statement.Assign start
        && start.targets().equals(List.of(counter))) {
      out.remove(out.size() - 1);
      return start.values().get(0);
    }
    return counter;
  }

  private static Expression plus(Expression value, int step) {
    if (step == 0) {
      return value;
    }
    return value instanceof Expression.Literal number
        ? Literals.number(Double.parseDouble(number.text()) + step)
        : Template.fill(step > 0 ? "$0+1" : "$0-1", value);
  }

  /** The statement that ends the innermost frame, and the tests that must follow it. */
  private List<Statement> thenExit(Statement frame) {
    List<Statement> statements = new ArrayList<>(List.of(frame));
    statements.addAll(jumps.exit());
    return statements;
  }

  private List<Statement> tryCatch(JavaStatement.Try attempt) {
    if (++openTries > DEEPEST_TRY) {
      throw tooComplex("has more try blocks inside each other than Luau can run. Join some.");
    }
    Expression thrown = locals.scratch("thrown");
    jumps.enterClosure();
    Expression closure = new Expression.Function(List.of(), false, block(attempt.body()));
    openTries--;
    List<Statement> out =
        thenExit(new Statement.Assign(thrown, definitions.apply("try($0)", closure)));
    out.add(new Statement.If(thrown, catches(attempt.catches(), thrown), List.of()));
    return out;
  }

  private List<Statement> catches(List<JavaStatement.Catch> clauses, Expression thrown) {
    if (clauses.isEmpty()) {
      return raise(thrown, null);
    }
    JavaStatement.Catch clause = clauses.get(0);
    List<Statement> handler = block(clause.body());
    if (clause.variable() != null) {
      handler.add(0, new Statement.Assign(expressions.value(clause.variable()), thrown));
    }
    return List.of(
        new Statement.If(
            definitions.classes.test(ValueType.object(clause.type()), thrown),
            handler,
            catches(clauses.subList(1, clauses.size()), thrown)));
  }

  private static List<Statement> raise(Expression exception, @Nullable Place place) {
    return Template.statements("error($0,0)").filled(List.of(exception), place).body();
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
