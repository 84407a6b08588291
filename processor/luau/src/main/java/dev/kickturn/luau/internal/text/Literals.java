package dev.kickturn.luau.internal.text;

import java.math.BigDecimal;
import java.math.MathContext;

/** Java's constants in Luau, in ASCII and the same on every JDK. */
public final class Literals {
  public static final Code NIL = new Code("nil", Precedence.LITERAL, true);

  private static final double EXACT_INTEGERS = 1e15;

  private Literals() {}

  /**
   * Each UTF-16 unit is encoded on its own, as the runtime's strings are. Nothing in it is code.
   */
  public static Code string(String value) {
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
    return new Code(text.append('"').toString(), Precedence.LITERAL, true);
  }

  public static Code number(double value) {
    if (!Double.isFinite(value)) {
      return new Code(
          Double.isNaN(value) ? "0/0" : value > 0 ? "1/0" : "-1/0", Precedence.PRODUCT, true);
    }
    boolean negative = Math.copySign(1, value) < 0;
    return new Code(
        (negative ? "-" : "") + digits(Math.abs(value)),
        negative ? Precedence.UNARY : Precedence.LITERAL,
        true);
  }

  /** A long is a vector of its bits: 24, 24 and 16, from the lowest. */
  public static Code longValue(long value) {
    return new Code(
        "vector.create("
            + (value & 0xFFFFFF)
            + ","
            + ((value >>> 24) & 0xFFFFFF)
            + ","
            + (value >>> 48)
            + ")",
        Precedence.PREFIX,
        true);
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
