package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.BinaryExpr;
import org.teavm.ast.BinaryOperation;
import org.teavm.ast.ConstantExpr;
import org.teavm.ast.Expr;
import org.teavm.ast.OperationType;
import org.teavm.ast.UnaryExpr;

/**
 * Exact int arithmetic on Luau's doubles. A result only has to be right modulo 2^32 until something
 * needs its value, so each carries its range and is wrapped once, and only if it may be outside.
 */
final class IntegerWriter {
  private static final double TWO_TO_32 = 0x1p32;

  /** Leaves room for wrapping below 2^53, up to which a double holds every integer. */
  private static final double EXACT = 0x1p52;

  private final Definitions definitions;
  private final Function<Expr, Expression> others;

  private record Value(Expression code, double min, double max) {
    static Value anyInt(Expression code) {
      return new Value(code, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    static Value unsigned(Expression code) {
      return new Value(code, 0, TWO_TO_32 - 1);
    }

    double size() {
      return Math.max(-min, max);
    }

    Value wrapped() {
      return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE ? this : wrappedAnyway();
    }

    Value wrappedAnyway() {
      return anyInt(Template.fill("($0+2^31)%2^32-2^31", code));
    }

    /** Small enough that the sum of two is still exact. */
    Value bounded() {
      return size() < EXACT / 2 ? this : wrapped();
    }
  }

  /** {@code others} writes the operands that are not int arithmetic. */
  IntegerWriter(Definitions definitions, Function<Expr, Expression> others) {
    this.definitions = definitions;
    this.others = others;
  }

  static boolean handles(Expr expression) {
    if (expression instanceof BinaryExpr binary) {
      return binary.getType() == OperationType.INT
          && switch (binary.getOperation()) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO -> true;
            case BITWISE_AND, BITWISE_OR, BITWISE_XOR -> true;
            case LEFT_SHIFT, RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> true;
            default -> false;
          };
    }
    return expression instanceof UnaryExpr unary
        && switch (unary.getOperation()) {
          case INT_TO_BYTE, INT_TO_SHORT, INT_TO_CHAR -> true;
          case NEGATE -> unary.getType() == OperationType.INT;
          default -> false;
        };
  }

  Expression write(Expr expression) {
    return value(expression).wrapped().code();
  }

  static boolean isRemainder(Expr expression) {
    return expression instanceof BinaryExpr binary
        && binary.getType() == OperationType.INT
        && binary.getOperation() == BinaryOperation.MODULO;
  }

  /** Luau's own remainder, which needs no call, and is zero just when Java's is. */
  Expression flooredRemainder(BinaryExpr remainder) {
    return Template.fill(
        "$0%$1", write(remainder.getFirstOperand()), write(remainder.getSecondOperand()));
  }

  private Value value(Expr expression) {
    Integer constant = constant(expression);
    if (constant != null) {
      return new Value(Literals.number(constant), constant, constant);
    }
    if (!handles(expression)) {
      return Value.anyInt(others.apply(expression));
    }
    return expression instanceof BinaryExpr binary ? binary(binary) : unary((UnaryExpr) expression);
  }

  private Value unary(UnaryExpr unary) {
    Value operand = value(unary.getOperand()).bounded();
    Expression code = operand.code();
    return switch (unary.getOperation()) {
      case INT_TO_BYTE -> new Value(Template.fill("($0+128)%256-128", code), -128, 127);
      case INT_TO_SHORT -> new Value(Template.fill("($0+32768)%65536-32768", code), -32768, 32767);
      case INT_TO_CHAR -> new Value(Template.fill("$0%65536", code), 0, 65535);
      // Not -x, which would give a negative zero.
      default -> new Value(Template.fill("0-$0", code), -operand.max(), -operand.min());
    };
  }

  private Value binary(BinaryExpr binary) {
    Value left = value(binary.getFirstOperand()).bounded();
    Value right = value(binary.getSecondOperand()).bounded();
    return switch (binary.getOperation()) {
      case ADD ->
          new Value(fill("$0+$1", left, right), left.min() + right.min(), left.max() + right.max());
      case SUBTRACT ->
          new Value(fill("$0-$1", left, right), left.min() - right.max(), left.max() - right.min());
      case MULTIPLY -> product(left, right);
      // Only a constant divisor other than 0 comes here. Adding 0 turns a negative zero into zero.
      case DIVIDE ->
          new Value(
              fill("math.modf($0/$1)+0", left.wrapped(), right),
              -0x1p31 / right.size(),
              0x1p31 / right.size());
      case MODULO ->
          new Value(
              fill("math.fmod($0,$1)+0", left.wrapped(), right),
              1 - right.size(),
              right.size() - 1);
      case BITWISE_AND -> and(left, right);
      case BITWISE_OR -> Value.unsigned(fill("bit32.bor($0,$1)", left, right));
      case BITWISE_XOR -> Value.unsigned(fill("bit32.bxor($0,$1)", left, right));
      default -> shift(binary.getOperation(), left, right, constant(binary.getSecondOperand()));
    };
  }

  private Value product(Value first, Value second) {
    boolean fits = first.size() * second.size() < EXACT;
    Value left = fits ? first : first.wrapped();
    Value right = fits ? second : second.wrapped();
    if (left.size() * right.size() >= EXACT) {
      return Value.anyInt(definitions.apply("intMultiply($0,$1)", left.code(), right.code()));
    }
    var corners =
        DoubleStream.of(
                left.min() * right.min(),
                left.min() * right.max(),
                left.max() * right.min(),
                left.max() * right.max())
            .summaryStatistics();
    // Zero times a negative number is a negative zero, which adding 0 mends.
    boolean mayBeMinusZero =
        (left.min() < 0 && holdsZero(right)) || (right.min() < 0 && holdsZero(left));
    return new Value(
        fill(mayBeMinusZero ? "$0*$1+0" : "$0*$1", left, right),
        corners.getMin(),
        corners.getMax());
  }

  private static Value and(Value left, Value right) {
    double max = TWO_TO_32 - 1;
    max = left.min() >= 0 ? Math.min(max, left.max()) : max;
    max = right.min() >= 0 ? Math.min(max, right.max()) : max;
    return new Value(fill("bit32.band($0,$1)", left, right), 0, max);
  }

  private static Value shift(
      BinaryOperation operation, Value value, Value distance, @Nullable Integer known) {
    int bits = known == null ? 0 : known & 31;
    Expression count =
        known == null ? Template.fill("$0%32", distance.code()) : Literals.number(bits);
    return switch (operation) {
      case LEFT_SHIFT -> Value.unsigned(Template.fill("bit32.lshift($0,$1)", value.code(), count));
      case RIGHT_SHIFT -> Value.anyInt(Template.fill("$0//2^$1", value.wrapped().code(), count));
      default ->
          new Value(
              Template.fill("bit32.rshift($0,$1)", value.code(), count),
              0,
              (double) (0xFFFFFFFFL >>> bits));
    };
  }

  private static boolean holdsZero(Value value) {
    return value.min() <= 0 && value.max() >= 0;
  }

  private static Expression fill(String template, Value left, Value right) {
    return Template.fill(template, left.code(), right.code());
  }

  private static @Nullable Integer constant(Expr expression) {
    return expression instanceof ConstantExpr constant
            && constant.getValue() instanceof Integer value
        ? value
        : null;
  }
}
