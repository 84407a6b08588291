package dev.kickturn.classlib.internal.collections;

/** Index checks, with the JDK's exceptions and messages. */
public final class Ranges {
  private Ranges() {}

  /** A place between a list's items, or at either end. */
  public static void checkPosition(int index, int size) {
    if (index < 0 || index > size) {
      throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
  }

  public static void checkSubList(int from, int to, int size) {
    if (from < 0 || to > size) {
      throw new IndexOutOfBoundsException(from < 0 ? "fromIndex = " + from : "toIndex = " + to);
    }
    checkOrder(from, to);
  }

  public static void checkSubArray(int from, int to, int length) {
    checkOrder(from, to);
    if (from < 0 || to > length) {
      throw new ArrayIndexOutOfBoundsException(
          "Array index out of range: " + (from < 0 ? from : to));
    }
  }

  private static void checkOrder(int from, int to) {
    if (from > to) {
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }
  }
}
