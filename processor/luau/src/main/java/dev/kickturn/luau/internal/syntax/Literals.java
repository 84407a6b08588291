package dev.kickturn.luau.internal.syntax;

import dev.kickturn.luau.internal.syntax.Expression.Literal;
import java.math.BigDecimal;
import java.math.MathContext;

/** Java's constants in Luau, in ASCII and the same on every JDK. */
public final class Literals {
  public static final Expression NIL = new Literal("nil");
  public static final Expression TRUE = new Literal("true");
  public static final Expression FALSE = new Literal("false");

  private static final double EXACT_INTEGERS = 1e15;

  private Literals() {}

  /**
   * Each UTF-16 unit is encoded on its own, as the runtime's strings are. Nothing in it is code.
   */
  public static Expression string(String value) {
    StringBuilder text = new StringBuilder("\"");
    for (int i = 0; i < value.length(); i++) {
      char unit = value.charAt(i);
      if (unit == '"' || unit == '\\') {
        text.append('\\').append(unit);
      } else if (unit == '\n') {
        text.append("\\n");
      } else if (unit >= ' ' && unit <= '~') {
        text.append(unit);
      } else {
        text.append("\\u{").append(Integer.toHexString(unit)).append('}');
      }
    }
    return new Literal(text.append('"').toString());
  }

  public static Expression number(double value) {
    if (!Double.isFinite(value)) {
      return Template.fill("$0/0", number(Double.isNaN(value) ? 0 : Math.signum(value)));
    }
    Expression size = new Literal(digits(Math.abs(value)));
    return Math.copySign(1, value) < 0 ? new Expression.Unary("-", size) : size;
  }

  /** A long is a vector of its bits: 24, 24 and 16, from the lowest. */
  public static Expression longValue(long value) {
    return Template.fill(
        "vector.create($0,$1,$2)",
        number((int) value & 0xFFFFFF),
        number((int) (value >>> 24) & 0xFFFFFF),
        number((int) (value >>> 48)));
  }

  /** Whether it is a local or one of these constants, and so may be evaluated again and again. */
  public static boolean isSimple(Expression expression) {
    if (expression instanceof Expression.Variable variable) {
      return variable.name().is(Name.Kind.LOCAL);
    }
    return isConstant(expression);
  }

  private static boolean isConstant(Expression expression) {
    if (expression instanceof Expression.Unary unary) {
      return isConstant(unary.operand());
    } else if (expression instanceof Expression.Binary binary) {
      return isConstant(binary.left()) && isConstant(binary.right());
    } else if (expression instanceof Expression.Call call) {
      return call.function().equals(Template.fill("vector.create"))
          && call.arguments().stream().allMatch(Literals::isConstant);
    }
    return expression instanceof Literal;
  }

  private static String digits(double value) {
    if (value < EXACT_INTEGERS && value == Math.rint(value)) {
      return Long.toString((long) value);
    }
    BigDecimal exact = new BigDecimal(value);
    for (int precision = 1; ; precision++) {
      String text = exact.round(new MathContext(precision)).toString();
      if (Double.parseDouble(text) == value) {
        return text.replace("E+", "e").replace('E', 'e');
      }
    }
  }
}
