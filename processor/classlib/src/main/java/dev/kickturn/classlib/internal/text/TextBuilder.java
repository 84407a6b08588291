package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Concat;
import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Raw;
import org.jspecify.annotations.Nullable;

/** What StringBuilder and StringBuffer share: a list of parts, which builders.luau describes. */
public abstract class TextBuilder implements CharSequence {
  protected final Object parts = Raw.newList();

  @Inline
  protected TextBuilder() {}

  @Override
  public int length() {
    return lengthOf(parts);
  }

  public void setLength(int length) {
    if (length < 0) {
      throw new StringIndexOutOfBoundsException("String index out of range: " + length);
    }
    int missing = length - length();
    if (missing > 0) {
      Raw.add(parts, Strings.repeat("\0", missing));
    } else {
      truncate(parts, length);
    }
  }

  /** A list of parts has no room set aside, so this and the next two have nothing to manage. */
  public int capacity() {
    return Math.max(16, length());
  }

  public void ensureCapacity(int capacity) {}

  public void trimToSize() {}

  @Override
  public char charAt(int index) {
    checkIndex(index);
    return unitAt(parts, index);
  }

  public void setCharAt(int index, char unit) {
    checkIndex(index);
    setUnit(parts, index, unit);
  }

  public int codePointAt(int index) {
    return Character.codePointAt(this, index);
  }

  public int codePointBefore(int index) {
    return Character.codePointBefore(this, index);
  }

  public int codePointCount(int from, int to) {
    return Character.codePointCount(this, from, to);
  }

  public int offsetByCodePoints(int index, int points) {
    return Character.offsetByCodePoints(this, index, points);
  }

  public void getChars(int from, int to, char[] target, int at) {
    substring(from, to).getChars(0, to - from, target, at);
  }

  public int indexOf(String part) {
    return toString().indexOf(part);
  }

  public int indexOf(String part, int from) {
    return toString().indexOf(part, from);
  }

  public int lastIndexOf(String part) {
    return toString().lastIndexOf(part);
  }

  public int lastIndexOf(String part, int from) {
    return toString().lastIndexOf(part, from);
  }

  public String substring(int from) {
    return substring(from, length());
  }

  public String substring(int from, int to) {
    checkRange(from, to);
    return slice(parts, from, to);
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return substring(from, to);
  }

  @Override
  @Inline
  public String toString() {
    return Strings.join(parts, "");
  }

  protected final void insertText(int index, String text) {
    if (index < 0 || index > length()) {
      throw new StringIndexOutOfBoundsException("offset " + index + ", length " + length());
    }
    splice(parts, index, index, text);
  }

  protected final void replaceText(int from, int to, String text) {
    int end = Math.min(to, length());
    checkRange(from, end);
    splice(parts, from, end, Concat.join(text, ""));
  }

  protected final void reverseText() {
    reverseParts(parts);
  }

  protected final void checkIndex(int index) {
    if (index < 0 || index >= length()) {
      throw new StringIndexOutOfBoundsException("index " + index + ", length " + length());
    }
  }

  protected static String range(@Nullable CharSequence text, int from, int to) {
    String whole = Concat.part(text);
    if (from < 0 || from > to || to > whole.length()) {
      throw new IndexOutOfBoundsException(describeRange(from, to, whole.length()));
    }
    return Strings.slice(whole, from, to);
  }

  private void checkRange(int from, int to) {
    if (from < 0 || from > to || to > length()) {
      throw new StringIndexOutOfBoundsException(describeRange(from, to, length()));
    }
  }

  private static String describeRange(int from, int to, int length) {
    return "start " + from + ", end " + to + ", length " + length;
  }

  @Luau("partsLength($0)")
  private static native int lengthOf(Object parts);

  @Luau("truncateParts($0,$1)")
  private static native void truncate(Object parts, int length);

  @Luau("unitAtByte(singleParts($0)[$1+1],1)")
  private static native char unitAt(Object parts, int index);

  @Luau("rawset(singleParts($0),$1+1,utf8.char($2))")
  private static native void setUnit(Object parts, int index, char unit);

  @Luau("table.concat(singleParts($0),\"\",$1+1,$2)")
  private static native String slice(Object parts, int from, int to);

  @Luau("spliceParts($0,$1,$2,$3)")
  private static native void splice(Object parts, int from, int to, String text);

  @Luau("reverseParts($0)")
  private static native void reverseParts(Object parts);
}
