package dev.kickturn.luau.internal.syntax;

import dev.kickturn.luau.internal.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ValueType;

/**
 * Luau with holes, {@code $0} and so on.
 *
 * @param body for an expression, the statement that returns it
 */
public record Template(List<Statement> body) {
  private static final Map<String, Template> EXPRESSIONS = new ConcurrentHashMap<>();
  private static final Map<String, Template> STATEMENTS = new ConcurrentHashMap<>();

  public static Template of(Expression expression) {
    return new Template(List.of(new Statement.Return(List.of(expression))));
  }

  public static Template expression(String text) {
    return EXPRESSIONS.computeIfAbsent(text, unread -> of(Parser.expression(text)));
  }

  public static Template statements(String text) {
    return STATEMENTS.computeIfAbsent(text, unread -> new Template(Parser.statements(text)));
  }

  /** The template of a method, which is a statement if the method is void. */
  public static Template forResult(String text, ValueType result) {
    return result.equals(ValueType.VOID) ? statements(text) : expression(text);
  }

  /** Fills an expression that names nothing of the runtime's. */
  public static Expression fill(String text, Expression... arguments) {
    return expression(text).filled(List.of(arguments), null).value();
  }

  public Expression value() {
    return ((Statement.Return) body.get(0)).values().get(0);
  }

  /** With each name that is neither a local nor Luau's own replaced. */
  public Template linked(Function<String, Name> link) {
    return new Template(
        new Rewriter() {
          @Override
          public Expression expression(Expression expression) {
            return expression instanceof Expression.Variable variable
                    && variable.name() instanceof Name.Fixed name
                    && !Words.GLOBALS.contains(name.text())
                ? new Expression.Variable(link.apply(name.text()))
                : expression.withParts(this);
          }
        }.block(body));
  }

  /** With the arguments in the holes. What can fail in the template itself gets the place. */
  public Template filled(List<Expression> arguments, @Nullable Place at) {
    return new Template(
        new Rewriter() {
          @Override
          public Expression expression(Expression expression) {
            if (expression instanceof Expression.Hole hole) {
              return arguments.get(hole.index());
            } else if (expression instanceof Expression.Field field
                && field.object() instanceof Expression.Variable) {
              return field; // Such as `math.sin`, which cannot fail.
            }
            return expression.withParts(this);
          }

          @Override
          public @Nullable Place place(@Nullable Place none) {
            return at;
          }
        }.block(body));
  }

  /** Whether it evaluates each of so many arguments exactly as a call would. */
  public boolean evaluatesOnceInOrder(int arguments) {
    Uses uses = new Uses();
    body.forEach(uses::statement);
    return uses.holes.equals(IntStream.range(0, arguments).boxed().toList());
  }

  /** The holes in the order of evaluation, with -1 for one that need not be evaluated just once. */
  private static final class Uses implements Rewriter {
    final List<Integer> holes = new ArrayList<>();
    private boolean conditional;

    void statement(Statement statement) {
      conditional |= statement instanceof Statement.While;
      statement.withParts(this);
    }

    @Override
    public List<Statement> block(List<Statement> block) {
      conditional = true;
      return Rewriter.super.block(block);
    }

    @Override
    public Expression expression(Expression expression) {
      if (expression instanceof Expression.Hole hole) {
        holes.add(conditional ? -1 : hole.index());
      } else if (expression instanceof Expression.Choice choice) {
        expression(choice.condition());
        perhaps(List.of(choice.then(), choice.otherwise()));
      } else if (expression instanceof Expression.Binary binary
          && Words.KEYWORDS.contains(binary.operator())) {
        expression(binary.left());
        perhaps(List.of(binary.right()));
      } else {
        expression.withParts(this);
      }
      return expression;
    }

    private void perhaps(List<Expression> parts) {
      conditional = true;
      expressions(parts);
    }
  }
}
