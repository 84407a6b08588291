package dev.kickturn.classlib.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a record compares and hashes each kind of component. */
public final class Components {
  private Components() {}

  @Luau("$0==$1")
  public static native boolean same(int a, int b);

  @Luau("$0==$1")
  public static native boolean same(char a, char b);

  @Luau("$0==$1")
  public static native boolean same(boolean a, boolean b);

  @Luau("$0==$1")
  public static native boolean same(long a, long b);

  public static boolean same(float a, float b) {
    return Double.compare(a, b) == 0;
  }

  public static boolean same(double a, double b) {
    return Double.compare(a, b) == 0;
  }

  public static boolean same(@Nullable Object a, @Nullable Object b) {
    return Objects.equals(a, b);
  }

  public static int hash(int value) {
    return value;
  }

  public static int hash(char value) {
    return value;
  }

  public static int hash(boolean value) {
    return Boolean.hashCode(value);
  }

  public static int hash(long value) {
    return Long.hashCode(value);
  }

  public static int hash(float value) {
    return Float.hashCode(value);
  }

  public static int hash(double value) {
    return Double.hashCode(value);
  }

  public static int hash(@Nullable Object value) {
    return Objects.hashCode(value);
  }
}
