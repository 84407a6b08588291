package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Luau;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Boolean, whose value in Luau is 0 or 1. */
public final class KBoolean implements Comparable<KBoolean>, Serializable {
  public static final KBoolean TRUE = new KBoolean(true);
  public static final KBoolean FALSE = new KBoolean(false);

  private final boolean value;

  public KBoolean(boolean value) {
    this.value = value;
  }

  public KBoolean(@Nullable String text) {
    this(parseBoolean(text));
  }

  public static KBoolean valueOf(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static KBoolean valueOf(@Nullable String text) {
    return valueOf(parseBoolean(text));
  }

  @Luau("string.lower($0 or \"\")==\"true\"")
  public static native boolean parseBoolean(@Nullable String text);

  @Luau("if $0~=0 then \"true\" else \"false\"")
  public static native String toString(boolean value);

  @Luau("if $0~=0 then 1231 else 1237")
  public static native int hashCode(boolean value);

  @Luau("$0-$1")
  public static native int compare(boolean a, boolean b);

  public static boolean logicalAnd(boolean a, boolean b) {
    return a && b;
  }

  public static boolean logicalOr(boolean a, boolean b) {
    return a || b;
  }

  public static boolean logicalXor(boolean a, boolean b) {
    return a != b;
  }

  public boolean booleanValue() {
    return value;
  }

  @Override
  public int compareTo(KBoolean other) {
    return compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KBoolean box && box.value == value;
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public String toString() {
    return toString(value);
  }
}
