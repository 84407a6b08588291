package dev.kickturn.classlib.internal;

import org.jspecify.annotations.Nullable;

/** What {@code +} on strings becomes. A part is only ever joined, so Luau may convert it itself. */
public final class Concat {
  private Concat() {}

  @Luau("$0..$1")
  public static native String join(String left, String right);

  @Luau(value = "$0 or \"null\"", replacesNull = true)
  public static native String part(@Nullable String text);

  @Luau("$0")
  public static native String part(int value);

  @Luau("utf8.char($0)")
  public static native String part(char value);

  @Luau("if $0~=0 then \"true\" else \"false\"")
  public static native String part(boolean value);

  public static String part(long value) {
    return Long.toString(value);
  }

  public static String part(float value) {
    return Float.toString(value);
  }

  public static String part(double value) {
    return Double.toString(value);
  }

  public static String part(@Nullable Object value) {
    return part(value == null ? null : value.toString());
  }
}
