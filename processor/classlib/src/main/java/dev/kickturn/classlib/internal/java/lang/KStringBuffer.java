package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Concat;
import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.text.TextBuilder;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** StringBuffer, which with one thread is a StringBuilder by another name. */
public final class KStringBuffer extends TextBuilder
    implements Appendable, Comparable<KStringBuffer>, Serializable {
  public KStringBuffer() {}

  public KStringBuffer(int capacity) {
    if (capacity < 0) {
      throw new NegativeArraySizeException("" + capacity);
    }
  }

  public KStringBuffer(String text) {
    Raw.add(parts, Concat.join(text, ""));
  }

  public KStringBuffer(CharSequence text) {
    this(text.toString());
  }

  public KStringBuffer append(@Nullable String value) {
    Raw.add(parts, Concat.part(value));
    return this;
  }

  @Override
  public KStringBuffer append(char value) {
    Raw.add(parts, Concat.part(value));
    return this;
  }

  public KStringBuffer append(int value) {
    Raw.add(parts, Concat.part(value));
    return this;
  }

  public KStringBuffer append(boolean value) {
    return append(Concat.part(value));
  }

  public KStringBuffer append(long value) {
    return append(Concat.part(value));
  }

  public KStringBuffer append(float value) {
    return append(Concat.part(value));
  }

  public KStringBuffer append(double value) {
    return append(Concat.part(value));
  }

  public KStringBuffer append(@Nullable Object value) {
    return append(Concat.part(value));
  }

  public KStringBuffer append(@Nullable StringBuffer value) {
    return append(Concat.part(value));
  }

  @Override
  public KStringBuffer append(@Nullable CharSequence value) {
    return append(Concat.part(value));
  }

  @Override
  public KStringBuffer append(@Nullable CharSequence text, int from, int to) {
    return append(range(text, from, to));
  }

  public KStringBuffer append(char[] units) {
    return append(String.valueOf(units));
  }

  public KStringBuffer append(char[] units, int offset, int count) {
    return append(String.valueOf(units), offset, offset + count);
  }

  public KStringBuffer appendCodePoint(int point) {
    return append(Character.toString(point));
  }

  public KStringBuffer insert(int index, @Nullable String text) {
    insertText(index, Concat.part(text));
    return this;
  }

  public KStringBuffer insert(int index, char value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, int value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, boolean value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, long value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, float value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, double value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, @Nullable Object value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, @Nullable CharSequence value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, char[] value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuffer insert(int index, @Nullable CharSequence text, int from, int to) {
    return insert(index, range(text, from, to));
  }

  public KStringBuffer insert(int index, char[] units, int offset, int count) {
    return insert(index, String.valueOf(units, offset, count));
  }

  public KStringBuffer replace(int from, int to, String text) {
    replaceText(from, to, text);
    return this;
  }

  public KStringBuffer delete(int from, int to) {
    return replace(from, to, "");
  }

  public KStringBuffer deleteCharAt(int index) {
    checkIndex(index);
    return delete(index, index + 1);
  }

  public KStringBuffer reverse() {
    reverseText();
    return this;
  }

  @Override
  public int compareTo(KStringBuffer other) {
    return toString().compareTo(other.toString());
  }
}
