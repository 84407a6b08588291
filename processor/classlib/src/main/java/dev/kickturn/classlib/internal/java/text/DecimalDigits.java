package dev.kickturn.classlib.internal.java.text;

import static dev.kickturn.classlib.internal.numbers.Patterns.find;
import static dev.kickturn.classlib.internal.numbers.Patterns.replace;

import dev.kickturn.classlib.internal.Luau;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The size of a number, as its digits and the place of its point. */
final class DecimalDigits {
  /** With no zero at either end; empty for zero. */
  String digits;

  /** How many of them stand before the point. It may be negative, or more than there are. */
  int point;

  final boolean isNegative;

  /** The sign of what the true size has more than these digits. */
  private int excess;

  /** Reads what {@code toString} gives for a finite number of any class. */
  DecimalDigits(String number) {
    isNegative = number.startsWith("-");
    String all = replace(find(number, "[%d.]+"), "%.", "");
    String significant = replace(all, "^0+", "");
    point = find(number, "%d+").length() + exponentOf(number);
    point -= all.length() - significant.length();
    digits = replace(significant, "0+$", "");
  }

  /** The shortest digits are shown, but the exact value decides a tie. */
  static DecimalDigits of(double number) {
    DecimalDigits shortest = new DecimalDigits(Double.toString(number));
    shortest.excess = new DecimalDigits(nearlyExact(number)).digits.compareTo(shortest.digits);
    return shortest;
  }

  /** Keeps the first so many digits. With no mode, a tie goes to the even one. */
  void round(int count, @Nullable RoundingMode mode) {
    if (count >= digits.length() || digits.isEmpty()) {
      return;
    }
    String kept = digits.substring(0, Math.max(count, 0));
    int aboveHalf = count < 0 ? -1 : digits.substring(count).compareTo("5");
    if (roundsUp(aboveHalf == 0 ? excess : aboveHalf, kept, mode)) {
      kept = replace(kept, "9+$", "");
      int last = kept.length() - 1;
      digits = last < 0 ? "1" : kept.substring(0, last) + (char) (kept.charAt(last) + 1);
      point += last < 0 ? 1 - Math.min(count, 0) : 0;
    } else {
      digits = replace(kept, "0+$", "");
    }
  }

  /** The digits at these places, which count from the first one; zeros where there are none. */
  String between(int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int i = from; i < to; i++) {
      text.append(i >= 0 && i < digits.length() ? digits.charAt(i) : '0');
    }
    return text.toString();
  }

  private boolean roundsUp(int aboveHalf, String kept, @Nullable RoundingMode mode) {
    return switch (mode == null ? "HALF_EVEN" : mode.name()) {
      case "UP" -> true;
      case "DOWN" -> false;
      case "CEILING" -> !isNegative;
      case "FLOOR" -> isNegative;
      case "HALF_UP" -> aboveHalf >= 0;
      case "HALF_DOWN" -> aboveHalf > 0;
      case "HALF_EVEN" -> aboveHalf > 0 || (aboveHalf == 0 && !find(kept, "[13579]$").isEmpty());
      default ->
          throw new ArithmeticException(
              "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
    };
  }

  @Luau("tonumber(string.match($0,\"[eE](.*)\") or \"0\")")
  private static native int exponentOf(String number);

  @Luau("string.format(\"%.40e\",$0)")
  private static native String nearlyExact(double number);
}
