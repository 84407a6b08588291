package dev.kickturn.classlib.internal.kotlin.time;

import dev.kickturn.classlib.internal.Luau;

/** Prints a duration's decimals as {@code DecimalFormat} does. */
public final class KDurationJvmKt {
  private KDurationJvmKt() {}

  public static boolean getDurationAssertionsEnabled() {
    return false;
  }

  public static String formatToExactDecimals(double value, int decimals) {
    // Zeros follow the digits that tell the value from its neighbours.
    for (int shown = 0; shown < decimals; shown++) {
      String text = fixed(value, shown);
      if (parse(text) == value) {
        return text + (shown == 0 ? "." : "") + zeros(decimals - shown);
      }
    }
    // Luau rounds a tie to the even digit, so move it away from zero.
    boolean isTie = Math.abs(value) * (2 << decimals) % 2 == 1;
    return fixed(isTie ? value * (1 + 0x1p-52) : value, decimals);
  }

  @Luau("string.format(\"%.\"..$1..\"f\",$0)")
  private static native String fixed(double value, int decimals);

  @Luau("tonumber($0)")
  private static native double parse(String text);

  @Luau("string.rep(\"0\",$0)")
  private static native String zeros(int count);
}
