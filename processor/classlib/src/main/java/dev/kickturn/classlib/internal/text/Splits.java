package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Raw;

/** What String.split becomes when its pattern is a constant that matches just one text. */
public final class Splits {
  private Splits() {}

  public static String[] split(String text, String delimiter) {
    return split(text, delimiter, 0);
  }

  public static String[] split(String text, String delimiter, int limit) {
    Object parts = Strings.split(text.toString(), delimiter);
    if (limit <= 0 || Raw.length(parts) <= limit) {
      return toArray(parts, limit);
    }
    String[] items = Strings.toArray(parts, limit);
    items[limit - 1] = joinFrom(parts, delimiter, limit);
    return items;
  }

  /** A limit of 0 drops empty parts from the end, unless nothing was split. */
  public static String[] toArray(Object parts, int limit) {
    int count = Raw.length(parts);
    if (limit == 0 && count > 1) {
      while (count > 0 && Strings.item(parts, count - 1).isEmpty()) {
        count--;
      }
    }
    return Strings.toArray(parts, count);
  }

  @Luau("table.concat($0,$1,$2)")
  private static native String joinFrom(Object parts, String delimiter, int key);
}
