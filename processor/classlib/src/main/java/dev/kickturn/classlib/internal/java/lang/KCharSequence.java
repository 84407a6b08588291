package dev.kickturn.classlib.internal.java.lang;

import java.util.stream.IntStream;

/** CharSequence, with the JDK's default methods. */
public interface KCharSequence {
  static int compare(CharSequence left, CharSequence right) {
    return left.toString().compareTo(right.toString());
  }

  int length();

  char charAt(int index);

  CharSequence subSequence(int from, int to);

  @Override
  String toString();

  default boolean isEmpty() {
    return length() == 0;
  }

  default IntStream chars() {
    return IntStream.range(0, length()).map(index -> charAt(index));
  }

  default IntStream codePoints() {
    String text = toString();
    return IntStream.range(0, text.length())
        .filter(at -> at == 0 || !Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at)))
        .map(at -> text.codePointAt(at));
  }
}
