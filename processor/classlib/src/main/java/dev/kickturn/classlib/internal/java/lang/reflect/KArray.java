package dev.kickturn.classlib.internal.java.lang.reflect;

import dev.kickturn.classlib.internal.Luau;

/** What the collections need to make an array like another. */
public final class KArray {
  private KArray() {}

  public static Object newInstance(Class<?> itemType, int length) {
    return allocate(itemType, length);
  }

  @Luau("$0.n")
  public static native int getLength(Object array);

  /** The analysis knows this method, and gives its result the array classes of these items. */
  @Luau("newArray($0,$1)")
  private static native Object allocate(Class<?> itemType, int length);
}
