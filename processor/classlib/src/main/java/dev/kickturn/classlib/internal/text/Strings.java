package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Luau;

/** The runtime's string functions. They check no index. */
public final class Strings {
  private Strings() {}

  @Luau("unitAt($0,$1)")
  public static native char unitAt(String text, int index);

  @Luau("substring($0,$1,$2)")
  public static native String slice(String text, int from, int to);

  @Luau("string.rep($0,$1)")
  public static native String repeat(String text, int count);

  /** Joins a raw list of strings. */
  @Luau("table.concat($0,$1)")
  public static native String join(Object parts, String delimiter);

  @Luau("textOfUnits($0,$1,$2)")
  public static native String ofUnits(char[] units, int from, int to);

  @Luau("textOfPoint($0)")
  public static native String ofPoint(int point);

  @Luau("replaceText($0,$1,$2)")
  public static native String replace(String text, String old, String replacement);

  /** An item of a raw list of strings, counted from 0. */
  @Luau("$0[$1+1]")
  public static native String item(Object parts, int index);

  /** A raw list of what lies between the delimiters. */
  @Luau("string.split($0,$1)")
  public static native Object split(String text, String delimiter);

  @Luau("utf8.len($0)==#$0")
  public static native boolean isAscii(String text);

  /** The first items of a raw list of strings. */
  public static String[] toArray(Object parts, int count) {
    String[] items = new String[count];
    for (int i = 0; i < count; i++) {
      items[i] = item(parts, i);
    }
    return items;
  }
}
