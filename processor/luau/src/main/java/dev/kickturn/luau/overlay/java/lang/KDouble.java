package dev.kickturn.luau.overlay.java.lang;

import dev.kickturn.luau.overlay.Luau;
import dev.kickturn.luau.overlay.Patch;

/** Double's printing. */
@Patch
public final class KDouble {
  private KDouble() {}

  @Luau("doubleToString($0)")
  public static native String toString(double value);
}
