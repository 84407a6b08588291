package dev.kickturn.classlib.internal.collections;

import dev.kickturn.classlib.internal.Luau;

/** Passes a primitive through generic code as a raw value, without making a box for it. */
public final class Unboxed {
  private Unboxed() {}

  @Luau("$0")
  public static native Object of(int value);

  @Luau("$0")
  public static native Object of(long value);

  @Luau("$0")
  public static native Object of(double value);

  @Luau("$0")
  public static native int asInt(Object raw);

  @Luau("$0")
  public static native long asLong(Object raw);

  @Luau("$0")
  public static native double asDouble(Object raw);
}
