package dev.kickturn.classlib.internal.regex;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern as it is being read, with the flags in force and the Unicode tables needed so far. */
final class Source {
  static final int END = -1;

  private final String pattern;
  private final String text;
  private int at;
  int flags;
  int tables;

  Source(String pattern, int flags) {
    this.pattern = pattern;
    this.flags = flags;
    text = has(Pattern.LITERAL) ? escaped(pattern) : withoutQuotes(pattern);
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  void need(int table) {
    tables |= 1 << table;
  }

  /** The next code point that is not part of a comment. */
  int peek() {
    boolean inComment = false;
    while (has(Pattern.COMMENTS) && at < text.length()) {
      char unit = text.charAt(at);
      inComment = unit == '#' || (inComment && unit != '\n' && unit != '\r');
      if (!inComment && unit != ' ' && (unit < '\t' || unit > '\r')) {
        break;
      }
      at++;
    }
    return peekExactly();
  }

  int peekExactly() {
    return at < text.length() ? text.codePointAt(at) : END;
  }

  /** The code point that a peek has just shown, or that follows a backslash. */
  int next() {
    int point = peekExactly();
    at += Character.charCount(point);
    return point;
  }

  boolean sees(String expected) {
    return peek() != END && text.startsWith(expected, at);
  }

  boolean take(String expected) {
    boolean found = sees(expected);
    at += found ? expected.length() : 0;
    return found;
  }

  /** The text before a character, which is skipped too. */
  String until(String end, String problem) {
    int found = text.indexOf(end, at);
    if (found < 0) {
      at = text.length();
      throw error(problem);
    }
    String before = text.substring(at, found);
    at = found + 1;
    return before;
  }

  /** Reads digits while their number stays within a limit, or gives -1 if there is none. */
  int number(int radix, int mostDigits, int limit) {
    int number = -1;
    for (int i = 0; i < mostDigits; i++) {
      int point = peekExactly();
      int digit = point < '0' ? -1 : "0123456789abcdef".indexOf(point < 'A' ? point : point | 32);
      double longer = (double) Math.max(number, 0) * radix + digit;
      if (digit < 0 || digit >= radix || longer > limit) {
        break;
      }
      number = (int) longer;
      at++;
    }
    return number;
  }

  /** Exactly so many hexadecimal digits. */
  int hex(int digits, String problem) {
    int end = at + digits;
    int number = number(16, digits, Character.MAX_VALUE);
    if (at != end) {
      throw error(problem);
    }
    return number;
  }

  PatternSyntaxException error(String problem) {
    return new PatternSyntaxException(problem, pattern, at);
  }

  /** An error in what was read last. */
  PatternSyntaxException errorBehind(String problem) {
    return new PatternSyntaxException(problem, pattern, at - 1);
  }

  UnsupportedOperationException unsupported(String feature) {
    return new UnsupportedOperationException(feature + " in the pattern " + pattern);
  }

  private static String withoutQuotes(String pattern) {
    String plain = "";
    int from = 0;
    int slash = pattern.indexOf("\\");
    while (slash >= 0) {
      int after = slash + 2;
      if (pattern.startsWith("\\Q", slash)) {
        int end = (pattern + "\\E").indexOf("\\E", after);
        plain += pattern.substring(from, slash) + escaped(pattern.substring(after, end));
        after = Math.min(end + 2, pattern.length());
        from = after;
      }
      slash = pattern.indexOf("\\", after);
    }
    return plain + pattern.substring(from);
  }

  /** A digit becomes its code, so that it cannot lengthen an escape before it. */
  private static String escaped(String literal) {
    String text = "";
    for (int i = 0; i < literal.length(); i++) {
      char unit = literal.charAt(i);
      boolean isPlain = unit >= 128 || Sets.isLetter(unit);
      text += (isPlain ? "" : unit >= '0' && unit <= '9' ? "\\x3" : "\\") + unit;
    }
    return text;
  }
}
