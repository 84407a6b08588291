package dev.kickturn.classlib.internal.java.lang.reflect;

import dev.kickturn.classlib.internal.Luau;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes and reads arrays whose class is known only while the plugin runs. */
public final class KArray {
  private KArray() {}

  public static Object newInstance(Class<?> itemType, int length) {
    return allocate(itemType, length);
  }

  @Luau("$0.n")
  public static native int getLength(Object array);

  public static @Nullable Object get(Object array, int index) {
    if (array instanceof Object[] items) {
      return items[index];
    } else if (array instanceof int[] items) {
      return items[index];
    } else if (array instanceof double[] items) {
      return items[index];
    } else if (array instanceof float[] items) {
      return items[index];
    } else if (array instanceof long[] items) {
      return items[index];
    } else if (array instanceof boolean[] items) {
      return items[index];
    } else if (array instanceof char[] items) {
      return items[index];
    } else if (array instanceof short[] items) {
      return items[index];
    } else if (array instanceof byte[] items) {
      return items[index];
    }
    Objects.requireNonNull(array);
    throw new IllegalArgumentException("Argument is not an array");
  }

  /** The analysis knows this method, and gives its result the array classes of these items. */
  @Luau("newArray($0,$1)")
  private static native Object allocate(Class<?> itemType, int length);
}
