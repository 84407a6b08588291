import java.math.*;
import java.text.*;
import java.util.*;

public class DecimalFormats {
  static final String PATTERNS =
      "0|#|0.00|#.##|#.00|.##|0.|#,##0.0#|000,0|0.0%|#‰|'#'0' o''clock'|0.0 m/s;(0)|+0;-0|0;0|0;"
          + "| 0.000E0;-|00.##E00|##0.##E0|#.#E0|0E0|¤0|0 ¤¤|x||0.0.0|0#|#.#0|0,|0E|'0|;0";
  static final double[] NUMBERS = {
    0,
    -0.0,
    0.5,
    1.5,
    2.5,
    -0.004,
    0.05,
    0.15,
    0.125,
    1.005,
    9.995,
    99.9999,
    0.1f,
    -1234.5678,
    123456789.125,
    1e-7,
    1.5e21,
    Double.NaN,
    Double.NEGATIVE_INFINITY
  };

  public static void main(String[] args) {
    for (String pattern : PATTERNS.split("\\|")) {
      try {
        show(pattern, new DecimalFormat(pattern));
      } catch (IllegalArgumentException e) {
        System.out.println(pattern + " is malformed");
      }
    }
    show("number", NumberFormat.getInstance(Locale.US));
    show("integer", NumberFormat.getIntegerInstance());
    show("percent", NumberFormat.getPercentInstance(Locale.UK));

    DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.UK);
    symbols.setDecimalSeparator(':');
    symbols.setGroupingSeparator('_');
    DecimalFormat changed = new DecimalFormat("#,##0.0 ¤", new DecimalFormatSymbols(Locale.US));
    changed.setMaximumIntegerDigits(4);
    changed.setMinimumFractionDigits(3);
    changed.setGroupingSize(2);
    changed.setPositivePrefix("+");
    show("changed", changed);
    show("symbols", new DecimalFormat("#,##0.0", symbols));

    for (String pattern :
        "{1} {0}{2}{3}|it''s '{0}' }|{0,number,#.0} {0,number,integer}|{0,number,percent}|{x}|{0"
            .split("\\|")) {
      try {
        System.out.println(MessageFormat.format(pattern, 1234.5678, "text", null));
      } catch (IllegalArgumentException e) {
        System.out.println(e.getMessage());
      }
    }

    for (RoundingMode mode : EnumSet.range(RoundingMode.UP, RoundingMode.HALF_EVEN)) {
      NumberFormat format = new DecimalFormat("0.0");
      format.setRoundingMode(mode);
      String line = mode.name();
      for (double number : new double[] {0.25, -0.25, 0.35, 0.45, -0.11, 0.3, 9.99, 0.06}) {
        line += " " + format.format(number);
      }
      System.out.println(line);
    }
  }

  static void show(String name, NumberFormat format) {
    String line = name + ":";
    for (double number : NUMBERS) {
      line += " " + format.format(number);
    }
    for (Object number : List.of(7, -25L, Long.MIN_VALUE, new BigDecimal("12.3450"))) {
      line += " " + format.format(number);
    }
    System.out.println(line + " " + format.format(1250));
  }
}
