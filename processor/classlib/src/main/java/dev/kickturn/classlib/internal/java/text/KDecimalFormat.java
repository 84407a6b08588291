package dev.kickturn.classlib.internal.java.text;

import static dev.kickturn.classlib.internal.numbers.Patterns.find;
import static dev.kickturn.classlib.internal.numbers.Patterns.matches;
import static dev.kickturn.classlib.internal.numbers.Patterns.replace;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Prints numbers by a pattern such as {@code #,##0.00;(#)}. */
public class KDecimalFormat extends KNumberFormat {
  /** More than a double has on either side of its point. */
  private static final int ALL_DIGITS = 1000;

  private final KDecimalFormatSymbols symbols;
  private final char point;
  private final char comma;

  /** What stands before and after a positive number, and then a negative one. */
  private String[] affixes = {};

  private int groupSize;
  private int exponentDigits;
  private boolean alwaysShowsPoint;

  /** The power of ten that a percent or per mille sign asks for. */
  private int shift;

  public KDecimalFormat() {
    this("#,##0.###");
  }

  public KDecimalFormat(String pattern) {
    this(pattern, new KDecimalFormatSymbols());
  }

  public KDecimalFormat(String pattern, KDecimalFormatSymbols symbols) {
    super(symbols);
    this.symbols = symbols;
    point = symbols.getDecimalSeparator();
    comma = symbols.getGroupingSeparator();
    applyPattern(pattern);
  }

  public final void applyPattern(String pattern) {
    String[] parts = {"", "", "", ""};
    String number = "";
    int part = 0;
    boolean quoted = false;
    shift = 0;
    for (int i = 0; i < pattern.length(); i++) {
      char next = pattern.charAt(i);
      boolean doubled = i + 1 < pattern.length() && pattern.charAt(i + 1) == next;
      if (next == '\'' && doubled) {
        parts[part] += pattern.charAt(++i);
      } else if (next == '\'') {
        quoted = !quoted;
      } else if (quoted) {
        parts[part] += next;
      } else if ("#0,.".indexOf(next) >= 0) {
        String run = find(pattern.substring(i), "^[#0,.]+E?0*");
        number += part < 2 ? run : "";
        i += run.length() - 1;
        part |= 1;
      } else if (next == ';') {
        require(part == 1, pattern);
        part = 2;
      } else if (next == '¤') {
        parts[part] +=
            doubled ? symbols.getInternationalCurrencySymbol() : symbols.getCurrencySymbol();
        i += doubled ? 1 : 0;
      } else {
        shift = part > 1 ? shift : next == '%' ? 2 : next == '‰' ? 3 : shift;
        parts[part] += next;
      }
    }
    boolean hasNegative = part == 3 || !parts[2].isEmpty();
    if (!hasNegative || (parts[0].equals(parts[2]) && parts[1].equals(parts[3]))) {
      parts[2] = "-" + parts[0];
      parts[3] = parts[1];
    }
    affixes = parts;
    require(!quoted, pattern);
    applyDigits(number, pattern);
  }

  private void applyDigits(String number, String pattern) {
    String digits = replace(number, "E0+$", "");
    String whole = find(digits, "^[#,]*[0,]*");
    String decimals = digits.substring(whole.length());
    require(!whole.endsWith(",") && (decimals.isEmpty() || matches(decimals, "^%.0*#*$")), pattern);
    exponentDigits = Math.max(0, number.length() - digits.length() - 1);
    groups = whole.contains(",");
    groupSize = groups ? find(whole, "[^,]*$").length() : 0;
    fewestWhole = replace(whole, "[^0]", "").length();
    mostWhole = exponentDigits > 0 ? replace(whole, ",", "").length() : Integer.MAX_VALUE;
    fewestDecimals = replace(decimals, "[^0]", "").length();
    mostDecimals = pattern.isEmpty() ? Integer.MAX_VALUE : Math.max(0, decimals.length() - 1);
    alwaysShowsPoint = decimals.length() == 1 || digits.startsWith(".");
    if (!digits.contains("0") && !decimals.isEmpty() && digits.length() > 1) {
      // A pattern with a point and no zero is read as if the digit beside the point were one.
      fewestWhole = whole.isEmpty() ? 0 : 1;
      fewestDecimals = 1 - fewestWhole;
    }
    if (pattern.isEmpty()) {
      groups = true;
      groupSize = 3;
    }
  }

  private static void require(boolean isWellFormed, String pattern) {
    if (!isWellFormed) {
      throw new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
    }
  }

  public int getGroupingSize() {
    return groupSize;
  }

  public void setGroupingSize(int size) {
    groupSize = size;
  }

  public void setDecimalSeparatorAlwaysShown(boolean shown) {
    alwaysShowsPoint = shown;
  }

  public void setPositivePrefix(String prefix) {
    affixes = new String[] {prefix, affixes[1], affixes[2], affixes[3]};
  }

  @Override
  public String format(double number) {
    double scaled = number * (shift == 0 ? 1 : shift == 2 ? 100 : 1000);
    if (Double.isFinite(scaled)) {
      return show(DecimalDigits.of(scaled));
    }
    return Double.isNaN(scaled) ? "NaN" : withAffixes("∞", scaled < 0);
  }

  @Override
  public String format(long number) {
    return showExact(Long.toString(number));
  }

  @Override
  public String format(Object value) {
    if (value instanceof Long || value instanceof BigInteger || value instanceof BigDecimal) {
      return showExact(value.toString());
    } else if (value instanceof Number number) {
      return format(number.doubleValue());
    }
    throw new IllegalArgumentException("Cannot format given Object as a Number");
  }

  private String showExact(String number) {
    DecimalDigits size = new DecimalDigits(number);
    size.point += shift;
    return show(size);
  }

  private String show(DecimalDigits size) {
    return withAffixes(exponentDigits > 0 ? scientific(size) : plain(size), size.isNegative);
  }

  private String withAffixes(String digits, boolean isNegative) {
    int first = isNegative ? 2 : 0;
    return affixes[first] + digits + affixes[first + 1];
  }

  private String plain(DecimalDigits size) {
    size.round(size.point + Math.min(mostDecimals, ALL_DIGITS), rounding);
    int at = size.digits.isEmpty() ? 0 : size.point;
    String whole = size.between(at - Math.min(mostWhole, Math.max(fewestWhole, at)), at);
    String decimals = size.between(at, Math.max(size.digits.length(), at + fewestDecimals));
    for (int i = whole.length() - groupSize; groups && groupSize > 0 && i > 0; i -= groupSize) {
      whole = whole.substring(0, i) + comma + whole.substring(i);
    }
    return withPoint(whole.isEmpty() && decimals.isEmpty() ? "0" : whole, decimals);
  }

  /** Where the whole digits may vary in number, the exponent is a multiple of their most. */
  private String scientific(DecimalDigits size) {
    size.round(Math.min(mostWhole, ALL_DIGITS) + Math.min(mostDecimals, ALL_DIGITS), rounding);
    boolean isZero = size.digits.isEmpty();
    int whole =
        mostWhole > 1 && mostWhole > fewestWhole
            ? isZero ? 1 : Math.floorMod(size.point - 1, mostWhole) + 1
            : fewestWhole;
    int exponent = isZero ? 0 : size.point - whole;
    String power = Integer.toString(Math.abs(exponent));
    int shown = Math.max(size.digits.length(), fewestWhole + fewestDecimals);
    return withPoint(size.between(0, whole), size.between(whole, shown))
        + (exponent < 0 ? "E-" : "E")
        + "0".repeat(Math.max(0, exponentDigits - power.length()))
        + power;
  }

  private String withPoint(String whole, String decimals) {
    return decimals.isEmpty() && !alwaysShowsPoint ? whole : whole + point + decimals;
  }
}
