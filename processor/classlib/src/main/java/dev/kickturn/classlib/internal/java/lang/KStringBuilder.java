package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Concat;
import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.text.TextBuilder;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** StringBuilder: the methods that return the builder itself. */
public final class KStringBuilder extends TextBuilder
    implements Appendable, Comparable<KStringBuilder>, Serializable {
  @Inline
  public KStringBuilder() {}

  public KStringBuilder(int capacity) {
    if (capacity < 0) {
      throw new NegativeArraySizeException("" + capacity);
    }
  }

  public KStringBuilder(String text) {
    Raw.add(parts, Concat.join(text, ""));
  }

  public KStringBuilder(CharSequence text) {
    this(text.toString());
  }

  @Inline
  public KStringBuilder append(@Nullable String value) {
    Raw.add(parts, Concat.part(value));
    return this;
  }

  @Override
  @Inline
  public KStringBuilder append(char value) {
    Raw.add(parts, Concat.part(value));
    return this;
  }

  @Inline
  public KStringBuilder append(int value) {
    Raw.add(parts, Concat.part(value));
    return this;
  }

  public KStringBuilder append(boolean value) {
    return append(Concat.part(value));
  }

  public KStringBuilder append(long value) {
    return append(Concat.part(value));
  }

  public KStringBuilder append(float value) {
    return append(Concat.part(value));
  }

  public KStringBuilder append(double value) {
    return append(Concat.part(value));
  }

  public KStringBuilder append(@Nullable Object value) {
    return append(Concat.part(value));
  }

  public KStringBuilder append(@Nullable StringBuffer value) {
    return append(Concat.part(value));
  }

  @Override
  public KStringBuilder append(@Nullable CharSequence value) {
    return append(Concat.part(value));
  }

  @Override
  public KStringBuilder append(@Nullable CharSequence text, int from, int to) {
    return append(range(text, from, to));
  }

  public KStringBuilder append(char[] units) {
    return append(String.valueOf(units));
  }

  public KStringBuilder append(char[] units, int offset, int count) {
    return append(String.valueOf(units), offset, offset + count);
  }

  public KStringBuilder appendCodePoint(int point) {
    return append(Character.toString(point));
  }

  public KStringBuilder insert(int index, @Nullable String text) {
    insertText(index, Concat.part(text));
    return this;
  }

  public KStringBuilder insert(int index, char value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, int value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, boolean value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, long value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, float value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, double value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, @Nullable Object value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, @Nullable CharSequence value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, char[] value) {
    return insert(index, String.valueOf(value));
  }

  public KStringBuilder insert(int index, @Nullable CharSequence text, int from, int to) {
    return insert(index, range(text, from, to));
  }

  public KStringBuilder insert(int index, char[] units, int offset, int count) {
    return insert(index, String.valueOf(units, offset, count));
  }

  public KStringBuilder replace(int from, int to, String text) {
    replaceText(from, to, text);
    return this;
  }

  public KStringBuilder delete(int from, int to) {
    return replace(from, to, "");
  }

  public KStringBuilder deleteCharAt(int index) {
    checkIndex(index);
    return delete(index, index + 1);
  }

  public KStringBuilder repeat(@Nullable CharSequence text, int count) {
    return append(String.valueOf(text).repeat(count));
  }

  public KStringBuilder repeat(int point, int count) {
    return repeat(Character.toString(point), count);
  }

  public KStringBuilder reverse() {
    reverseText();
    return this;
  }

  @Override
  public int compareTo(KStringBuilder other) {
    return toString().compareTo(other.toString());
  }
}
