package dev.kickturn.luau.internal.overlay;

import org.jspecify.annotations.Nullable;

/**
 * Luau's own values. Java holds one as an Object, and may only pass it on or compare it to null.
 */
public final class Raw {
  private Raw() {}

  @Luau("type($0)==$1")
  static native boolean is(@Nullable Object raw, String type);

  @Luau("$0")
  static native boolean isTrue(@Nullable Object raw);

  @Luau("$0")
  static native double number(@Nullable Object raw);

  @Luau("$0")
  static native Object of(double number);

  @Luau("$0~=0")
  static native Object of(boolean flag);

  @Luau("$0 or \"\"")
  static native String orEmpty(@Nullable String text);

  @Luau("vector.create($0,$1,$2)")
  static native Object vector(double x, double y, double z);

  @Luau("$0.x")
  static native double x(Object vector);

  @Luau("$0.y")
  static native double y(Object vector);

  @Luau("$0.z")
  static native double z(Object vector);

  @Luau("{}")
  public static native Object newList();

  @Luau("table.insert($0,$1)")
  public static native void add(Object list, @Nullable Object item);

  @Luau("#$0")
  public static native int length(Object list);

  /** The index counts from 0. */
  @Luau("$0[$1+1]")
  public static native @Nullable Object item(@Nullable Object list, int index);
}
