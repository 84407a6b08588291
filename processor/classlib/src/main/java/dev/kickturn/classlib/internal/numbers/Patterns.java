package dev.kickturn.classlib.internal.numbers;

import dev.kickturn.classlib.internal.Luau;

/** Luau's patterns, which cost far less than regular expressions. */
public final class Patterns {
  private Patterns() {}

  @Luau("string.match($0,$1)")
  public static native boolean matches(String text, String pattern);

  /** The first match or its capture, and otherwise the empty string. */
  @Luau("string.match($0,$1) or \"\"")
  public static native String find(String text, String pattern);

  @Luau("(string.gsub($0,$1,$2))")
  public static native String replace(String text, String pattern, String replacement);
}
