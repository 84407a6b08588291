package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.text.CodePoints;
import dev.kickturn.classlib.internal.text.Strings;
import dev.kickturn.classlib.internal.text.Unicode;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Character. Only what is not ASCII is looked up in Unicode's tables. */
public final class KCharacter implements Comparable<KCharacter>, Serializable {
  private final char value;

  /** A class of its own, so that Character needs no initialising. */
  private static final class Boxes {
    static final @Nullable KCharacter[] ASCII = new KCharacter[128];
  }

  public KCharacter(char value) {
    this.value = value;
  }

  public static KCharacter valueOf(char value) {
    if (value >= 128) {
      return new KCharacter(value);
    }
    KCharacter box = Boxes.ASCII[value];
    if (box == null) {
      box = new KCharacter(value);
      Boxes.ASCII[value] = box;
    }
    return box;
  }

  public char charValue() {
    return value;
  }

  /** The JDK lacks this and the next three. TeaVM calls them where a method reference widens. */
  public int intValue() {
    return value;
  }

  public long longValue() {
    return value;
  }

  public float floatValue() {
    return value;
  }

  public double doubleValue() {
    return value;
  }

  @Override
  public int compareTo(KCharacter other) {
    return value - other.value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KCharacter box && box.value == value;
  }

  @Override
  public int hashCode() {
    return value;
  }

  @Override
  public String toString() {
    return toString(value);
  }

  @Luau("utf8.char($0)")
  public static native String toString(char unit);

  public static String toString(int point) {
    if (!isValidCodePoint(point)) {
      throw new IllegalArgumentException(
          "Not a valid Unicode code point: 0x" + CodePoints.hex(point));
    }
    return Strings.ofPoint(point);
  }

  public static int hashCode(char unit) {
    return unit;
  }

  public static int compare(char left, char right) {
    return left - right;
  }

  public static char reverseBytes(char unit) {
    return (char) (unit << 8 | unit >> 8);
  }

  public static boolean isLetter(char unit) {
    return isLetter((int) unit);
  }

  public static boolean isLetter(int point) {
    return point < 128 ? isSmall(point) || isCapital(point) : Unicode.isLetter(point);
  }

  public static boolean isDigit(char unit) {
    return isDigit((int) unit);
  }

  public static boolean isDigit(int point) {
    return point < 128 ? point >= '0' && point <= '9' : Unicode.digit(point) >= 0;
  }

  public static boolean isLetterOrDigit(char unit) {
    return isLetterOrDigit((int) unit);
  }

  public static boolean isLetterOrDigit(int point) {
    return isLetter(point) || isDigit(point);
  }

  public static boolean isAlphabetic(int point) {
    return point < 128 ? isSmall(point) || isCapital(point) : Unicode.isAlphabetic(point);
  }

  public static boolean isIdeographic(int point) {
    return Unicode.isIdeographic(point);
  }

  public static boolean isUpperCase(char unit) {
    return isUpperCase((int) unit);
  }

  public static boolean isUpperCase(int point) {
    return point < 128 ? isCapital(point) : Unicode.isUpperCase(point);
  }

  public static boolean isLowerCase(char unit) {
    return isLowerCase((int) unit);
  }

  public static boolean isLowerCase(int point) {
    return point < 128 ? isSmall(point) : Unicode.isLowerCase(point);
  }

  public static boolean isTitleCase(char unit) {
    return isTitleCase((int) unit);
  }

  public static boolean isTitleCase(int point) {
    return getType(point) == Character.TITLECASE_LETTER;
  }

  public static boolean isDefined(char unit) {
    return isDefined((int) unit);
  }

  public static boolean isDefined(int point) {
    return getType(point) != Character.UNASSIGNED;
  }

  public static boolean isWhitespace(char unit) {
    return isWhitespace((int) unit);
  }

  public static boolean isWhitespace(int point) {
    return point <= ' '
        ? point >= 0x1C || (point >= '\t' && point <= '\r')
        : point > 0xA0 && point != 0x2007 && point != 0x202F && isSpaceChar(point);
  }

  public static boolean isSpaceChar(char unit) {
    return isSpaceChar((int) unit);
  }

  public static boolean isSpaceChar(int point) {
    return point == ' '
        || point == 0xA0
        || point == 0x1680
        || (point >= 0x2000 && point <= 0x200A)
        || point == 0x2028
        || point == 0x2029
        || point == 0x202F
        || point == 0x205F
        || point == 0x3000;
  }

  public static boolean isISOControl(char unit) {
    return isISOControl((int) unit);
  }

  public static boolean isISOControl(int point) {
    return (point >= 0 && point < ' ') || (point >= 0x7F && point < 0xA0);
  }

  public static boolean isIdentifierIgnorable(char unit) {
    return isIdentifierIgnorable((int) unit);
  }

  public static boolean isIdentifierIgnorable(int point) {
    return isISOControl(point) ? !isWhitespace(point) : getType(point) == Character.FORMAT;
  }

  public static boolean isJavaIdentifierStart(char unit) {
    return isJavaIdentifierStart((int) unit);
  }

  public static boolean isJavaIdentifierStart(int point) {
    int type = getType(point);
    return (type >= Character.UPPERCASE_LETTER && type <= Character.OTHER_LETTER)
        || type == Character.LETTER_NUMBER
        || type == Character.CURRENCY_SYMBOL
        || type == Character.CONNECTOR_PUNCTUATION;
  }

  public static boolean isJavaIdentifierPart(char unit) {
    return isJavaIdentifierPart((int) unit);
  }

  public static boolean isJavaIdentifierPart(int point) {
    int type = getType(point);
    return isJavaIdentifierStart(point)
        || isIdentifierIgnorable(point)
        || type == Character.DECIMAL_DIGIT_NUMBER
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  public static int getType(char unit) {
    return getType((int) unit);
  }

  public static int getType(int point) {
    return Unicode.category(point);
  }

  public static char toUpperCase(char unit) {
    return (char) toUpperCase((int) unit);
  }

  public static int toUpperCase(int point) {
    return point >= 128 ? Unicode.toUpperCase(point) : isSmall(point) ? point - 32 : point;
  }

  public static char toLowerCase(char unit) {
    return (char) toLowerCase((int) unit);
  }

  public static int toLowerCase(int point) {
    return point >= 128 ? Unicode.toLowerCase(point) : isCapital(point) ? point + 32 : point;
  }

  public static char toTitleCase(char unit) {
    return (char) toTitleCase((int) unit);
  }

  public static int toTitleCase(int point) {
    // Four digraphs have a third case, between the other two, and Georgian has no title case.
    if (point >= 0x1C4 && point <= 0x1CC) {
      return point - (point - 0x1C4) % 3 + 1;
    }
    if (point >= 0x1F1 && point <= 0x1F3) {
      return 0x1F2;
    }
    return point >= 0x10D0 && point <= 0x10FF ? point : toUpperCase(point);
  }

  public static int digit(char unit, int radix) {
    return digit((int) unit, radix);
  }

  public static int digit(int point, int radix) {
    // Full-width Latin letters count as their ASCII twins do.
    int plain = point >= 0xFF21 && point <= 0xFF5A ? point - 0xFEE0 : point;
    int digit = plain < 128 ? asciiDigit(plain) : Unicode.digit(plain);
    return digit < radix && isRadix(radix) ? digit : -1;
  }

  public static int getNumericValue(char unit) {
    return getNumericValue((int) unit);
  }

  public static int getNumericValue(int point) {
    return point < 128 ? asciiDigit(point) : Unicode.number(point);
  }

  public static char forDigit(int digit, int radix) {
    return digit < 0 || digit >= radix || !isRadix(radix)
        ? '\0'
        : (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
  }

  public static boolean isValidCodePoint(int point) {
    return point >= 0 && point <= Character.MAX_CODE_POINT;
  }

  public static boolean isBmpCodePoint(int point) {
    return point >= 0 && point <= Character.MAX_VALUE;
  }

  public static boolean isSupplementaryCodePoint(int point) {
    return point > Character.MAX_VALUE && point <= Character.MAX_CODE_POINT;
  }

  public static boolean isSurrogate(char unit) {
    return unit >= 0xD800 && unit < 0xE000;
  }

  public static boolean isHighSurrogate(char unit) {
    return unit >= 0xD800 && unit < 0xDC00;
  }

  public static boolean isLowSurrogate(char unit) {
    return unit >= 0xDC00 && unit < 0xE000;
  }

  public static boolean isSurrogatePair(char high, char low) {
    return isHighSurrogate(high) && isLowSurrogate(low);
  }

  public static int charCount(int point) {
    return point > Character.MAX_VALUE ? 2 : 1;
  }

  public static int toCodePoint(char high, char low) {
    return (high - 0xD7C0) * 1024 + low - 0xDC00;
  }

  public static char highSurrogate(int point) {
    return (char) (0xD7C0 + (point >>> 10));
  }

  public static char lowSurrogate(int point) {
    return (char) (0xDC00 + (point & 1023));
  }

  public static char[] toChars(int point) {
    return toString(point).toCharArray();
  }

  public static int toChars(int point, char[] target, int at) {
    char[] units = toChars(point);
    System.arraycopy(units, 0, target, at, units.length);
    return units.length;
  }

  public static int codePointAt(CharSequence text, int index) {
    return CodePoints.at(text, index);
  }

  public static int codePointAt(char[] units, int index) {
    return codePointAt(units, index, units.length);
  }

  public static int codePointAt(char[] units, int index, int limit) {
    if (index >= limit || limit > units.length) {
      throw new IndexOutOfBoundsException();
    }
    return index + 1 < limit && isSurrogatePair(units[index], units[index + 1])
        ? toCodePoint(units[index], units[index + 1])
        : units[index];
  }

  public static int codePointBefore(CharSequence text, int index) {
    return CodePoints.before(text, index);
  }

  public static int codePointBefore(char[] units, int index) {
    return index > 1 && isSurrogatePair(units[index - 2], units[index - 1])
        ? toCodePoint(units[index - 2], units[index - 1])
        : units[index - 1];
  }

  public static int codePointCount(CharSequence text, int from, int to) {
    return CodePoints.count(text, from, to);
  }

  public static int codePointCount(char[] units, int offset, int count) {
    return CodePoints.count(String.valueOf(units, offset, count), 0, count);
  }

  public static int offsetByCodePoints(CharSequence text, int index, int points) {
    return CodePoints.offset(text, index, points);
  }

  private static boolean isSmall(int point) {
    return point >= 'a' && point <= 'z';
  }

  private static boolean isCapital(int point) {
    return point >= 'A' && point <= 'Z';
  }

  private static boolean isRadix(int radix) {
    return radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
  }

  private static int asciiDigit(int point) {
    if (point >= '0' && point <= '9') {
      return point - '0';
    }
    return isSmall(point) ? point - 'a' + 10 : isCapital(point) ? point - 'A' + 10 : -1;
  }
}
