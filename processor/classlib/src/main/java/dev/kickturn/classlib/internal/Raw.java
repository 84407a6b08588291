package dev.kickturn.classlib.internal;

import org.jspecify.annotations.Nullable;

/**
 * Luau's own values. Java holds one as an Object, and may only pass it on or compare it to null.
 */
public final class Raw {
  private Raw() {}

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
