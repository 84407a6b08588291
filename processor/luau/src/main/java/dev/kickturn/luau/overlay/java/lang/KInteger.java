package dev.kickturn.luau.overlay.java.lang;

import dev.kickturn.luau.overlay.Luau;
import dev.kickturn.luau.overlay.Patch;

/** Integer's printing. */
@Patch
public final class KInteger {
  private KInteger() {}

  @Luau("tostring($0)")
  public static native String toString(int value);

  @Luau("string.format(\"%x\",$0%2^32)")
  public static native String toHexString(int value);
}
