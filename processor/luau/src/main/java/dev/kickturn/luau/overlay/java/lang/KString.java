package dev.kickturn.luau.overlay.java.lang;

import dev.kickturn.luau.overlay.Concat;
import dev.kickturn.luau.overlay.Luau;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** String, on Luau's own strings. A constructor is a static method named {@code create}. */
@SuppressWarnings("ComparableType") // It is String, once renamed.
public final class KString implements CharSequence, Comparable<String>, Serializable {
  private KString() {}

  public static String create(char[] units) {
    return create(units, 0, units.length);
  }

  public static String create(char[] units, int offset, int count) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(units[offset + i]);
    }
    return text.toString();
  }

  public static String valueOf(@Nullable Object value) {
    return value == null ? "null" : value.toString();
  }

  @Luau("tostring($0)")
  public static native String valueOf(int value);

  @Override
  @Luau("stringLength($0)")
  public native int length();

  @Override
  @Luau("$0==\"\"")
  public native boolean isEmpty();

  @Override
  public char charAt(int index) {
    if (index < 0 || index >= length()) {
      throw new StringIndexOutOfBoundsException("String index out of range: " + index);
    }
    return unitAt(index);
  }

  public String substring(int from, int to) {
    if (from < 0 || from > to || to > length()) {
      throw new StringIndexOutOfBoundsException(
          "begin " + from + ", end " + to + ", length " + length());
    }
    return slice(from, to);
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return substring(from, to);
  }

  public String replace(char old, char replacement) {
    String result = "";
    for (int i = 0; i < length(); i++) {
      result = Concat.join(result, Concat.part(unitAt(i) == old ? replacement : unitAt(i)));
    }
    return result;
  }

  @Override
  public int compareTo(String other) {
    int shared = Math.min(length(), other.length());
    for (int i = 0; i < shared; i++) {
      if (unitAt(i) != other.charAt(i)) {
        return unitAt(i) - other.charAt(i);
      }
    }
    return length() - other.length();
  }

  @Override
  @Luau("$0==$1")
  public native boolean equals(@Nullable Object other);

  @Override
  public int hashCode() {
    int hash = 0;
    for (int i = 0; i < length(); i++) {
      hash = 31 * hash + unitAt(i);
    }
    return hash;
  }

  @Override
  @Luau("$0")
  public native String toString();

  @Luau("unitAt($0,$1)")
  private native char unitAt(int index);

  @Luau("substring($0,$1,$2)")
  private native String slice(int from, int to);
}
