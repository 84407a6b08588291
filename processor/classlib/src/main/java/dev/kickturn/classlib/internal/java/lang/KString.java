package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Concat;
import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.classlib.internal.Formats;
import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.text.Cases;
import dev.kickturn.classlib.internal.text.Encodings;
import dev.kickturn.classlib.internal.text.Lines;
import dev.kickturn.classlib.internal.text.Strings;
import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** String, on Luau's own strings. A constructor is a static method named {@code create}. */
@SuppressWarnings("ComparableType") // It is String, once renamed.
public final class KString implements CharSequence, Comparable<String>, Serializable {
  private KString() {}

  public static String create() {
    return "";
  }

  public static String create(String text) {
    return Concat.join(text, "");
  }

  public static String create(StringBuilder text) {
    return text.toString();
  }

  public static String create(StringBuffer text) {
    return text.toString();
  }

  public static String create(char[] units) {
    return Strings.ofUnits(units, 0, units.length);
  }

  public static String create(char[] units, int offset, int count) {
    checkCount(offset, count, units.length);
    return Strings.ofUnits(units, offset, offset + count);
  }

  public static String create(int[] points, int offset, int count) {
    checkCount(offset, count, points.length);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.appendCodePoint(points[offset + i]);
    }
    return text.toString();
  }

  public static String create(byte[] bytes) {
    return create(bytes, 0, bytes.length);
  }

  public static String create(byte[] bytes, int offset, int count) {
    checkCount(offset, count, bytes.length);
    return Encodings.fromUtf8(bytes, offset, offset + count);
  }

  public static String create(byte[] bytes, Charset charset) {
    return create(bytes, 0, bytes.length, charset);
  }

  public static String create(byte[] bytes, String charset) throws UnsupportedEncodingException {
    return create(bytes, Encodings.named(charset));
  }

  public static String create(byte[] bytes, int offset, int count, Charset charset) {
    checkCount(offset, count, bytes.length);
    return Encodings.decode(bytes, offset, offset + count, charset.name());
  }

  /** Stands for the field CASE_INSENSITIVE_ORDER, which would give String an initialiser. */
  public static Comparator<String> caseInsensitiveOrder() {
    return new Cases();
  }

  public static String format(String format, Object... arguments) {
    return Formats.format(format, arguments);
  }

  public static String format(@Nullable Locale locale, String format, Object... arguments) {
    return Formats.format(format, arguments);
  }

  public String formatted(Object... arguments) {
    return Formats.format(toString(), arguments);
  }

  public static String valueOf(@Nullable Object value) {
    return value == null ? "null" : value.toString();
  }

  @Luau("tostring($0)")
  public static native String valueOf(int value);

  @Luau("utf8.char($0)")
  public static native String valueOf(char value);

  @Luau("if $0~=0 then \"true\" else \"false\"")
  public static native String valueOf(boolean value);

  public static String valueOf(long value) {
    return Long.toString(value);
  }

  public static String valueOf(float value) {
    return Float.toString(value);
  }

  public static String valueOf(double value) {
    return Double.toString(value);
  }

  public static String valueOf(char[] units) {
    return create(units);
  }

  public static String valueOf(char[] units, int offset, int count) {
    return create(units, offset, count);
  }

  public static String copyValueOf(char[] units) {
    return create(units);
  }

  public static String copyValueOf(char[] units, int offset, int count) {
    return create(units, offset, count);
  }

  public static String join(CharSequence delimiter, CharSequence... items) {
    Object parts = Raw.newList();
    for (CharSequence item : items) {
      Raw.add(parts, Concat.part(item));
    }
    return Strings.join(parts, delimiter.toString());
  }

  public static String join(CharSequence delimiter, Iterable<? extends CharSequence> items) {
    Object parts = Raw.newList();
    for (CharSequence item : items) {
      Raw.add(parts, Concat.part(item));
    }
    return Strings.join(parts, delimiter.toString());
  }

  @Override
  @Luau(value = "stringLength($0)", effect = Effect.NONE)
  public native int length();

  @Override
  @Luau("$0==\"\"")
  public native boolean isEmpty();

  @Override
  public char charAt(int index) {
    if (index < 0 || index >= length()) {
      throw new StringIndexOutOfBoundsException("String index out of range: " + index);
    }
    return Strings.unitAt(toString(), index);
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

  public char[] toCharArray() {
    char[] units = new char[length()];
    for (int i = 0; i < units.length; i++) {
      units[i] = Strings.unitAt(toString(), i);
    }
    return units;
  }

  public void getChars(int from, int to, char[] target, int at) {
    char[] units = substring(from, to).toCharArray();
    checkCount(at, units.length, target.length);
    System.arraycopy(units, 0, target, at, units.length);
  }

  public String substring(int from) {
    return substring(from, length());
  }

  public String substring(int from, int to) {
    if (from < 0 || from > to || to > length()) {
      throw new StringIndexOutOfBoundsException(
          "begin " + from + ", end " + to + ", length " + length());
    }
    return Strings.slice(toString(), from, to);
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return substring(from, to);
  }

  @Luau("findText($0,$1,0)")
  public native int indexOf(String part);

  @Luau("findText($0,$1,$2)")
  public native int indexOf(String part, int from);

  public int indexOf(int point) {
    return indexOf(point, 0);
  }

  public int indexOf(int point, int from) {
    return Character.isValidCodePoint(point) ? indexOf(Strings.ofPoint(point), from) : -1;
  }

  public int indexOf(String part, int from, int to) {
    int found = substring(from, to).indexOf(part);
    return found < 0 ? -1 : from + found;
  }

  public int indexOf(int point, int from, int to) {
    int found = substring(from, to).indexOf(point);
    return found < 0 ? -1 : from + found;
  }

  @Luau("findLastText($0,$1,2^31)")
  public native int lastIndexOf(String part);

  @Luau("findLastText($0,$1,$2)")
  public native int lastIndexOf(String part, int from);

  public int lastIndexOf(int point) {
    return lastIndexOf(point, Integer.MAX_VALUE);
  }

  public int lastIndexOf(int point, int from) {
    return Character.isValidCodePoint(point) ? lastIndexOf(Strings.ofPoint(point), from) : -1;
  }

  @Inline
  public boolean contains(CharSequence part) {
    return has(part.toString());
  }

  @Luau("startsWith($0,$1)")
  public native boolean startsWith(String prefix);

  public boolean startsWith(String prefix, int from) {
    return regionMatches(from, prefix, 0, prefix.length());
  }

  @Luau("endsWith($0,$1)")
  public native boolean endsWith(String suffix);

  public boolean regionMatches(int from, String other, int otherFrom, int count) {
    return hasRegions(from, other, otherFrom, count)
        && (count <= 0
            || Strings.slice(toString(), from, from + count)
                .equals(Strings.slice(other, otherFrom, otherFrom + count)));
  }

  public boolean regionMatches(
      boolean ignoreCase, int from, String other, int otherFrom, int count) {
    if (!ignoreCase || count <= 0) {
      return regionMatches(from, other, otherFrom, count);
    }
    return hasRegions(from, other, otherFrom, count)
        && Cases.same(substring(from, from + count), other.substring(otherFrom, otherFrom + count));
  }

  @Luau("$0..$1")
  public native String concat(String other);

  public String repeat(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("count is negative: " + count);
    }
    return Strings.repeat(toString(), count);
  }

  @Luau("replaceText($0,utf8.char($1),utf8.char($2))")
  public native String replace(char old, char replacement);

  public String replace(CharSequence old, CharSequence replacement) {
    return Strings.replace(toString(), old.toString(), replacement.toString());
  }

  @Luau("trimText($0)")
  public native String trim();

  public String strip() {
    return stripLeading().stripTrailing();
  }

  public String stripLeading() {
    int from = 0;
    while (from < length() && Character.isWhitespace(Strings.unitAt(toString(), from))) {
      from++;
    }
    return Strings.slice(toString(), from, length());
  }

  public String stripTrailing() {
    int to = length();
    while (to > 0 && Character.isWhitespace(Strings.unitAt(toString(), to - 1))) {
      to--;
    }
    return Strings.slice(toString(), 0, to);
  }

  public boolean isBlank() {
    return stripLeading().isEmpty();
  }

  public String toUpperCase() {
    return Cases.upper(toString());
  }

  /** Every locale that an export can name has the root's rules. */
  public String toUpperCase(Locale locale) {
    return toUpperCase();
  }

  public String toLowerCase() {
    return Cases.lower(toString());
  }

  public String toLowerCase(Locale locale) {
    return toLowerCase();
  }

  public boolean equalsIgnoreCase(@Nullable String other) {
    return other != null && Cases.same(toString(), other);
  }

  public int compareToIgnoreCase(String other) {
    return Cases.order(toString(), other);
  }

  public Stream<String> lines() {
    return Arrays.stream(Lines.of(toString()));
  }

  public String indent(int spaces) {
    return Lines.indent(toString(), spaces);
  }

  public String stripIndent() {
    return Lines.stripIndent(toString());
  }

  public String translateEscapes() {
    return Lines.translateEscapes(toString());
  }

  public byte[] getBytes() {
    return Encodings.toUtf8(toString());
  }

  public byte[] getBytes(Charset charset) {
    return Encodings.encode(toString(), charset.name());
  }

  public byte[] getBytes(String charset) throws UnsupportedEncodingException {
    return getBytes(Encodings.named(charset));
  }

  public boolean matches(String pattern) {
    return Pattern.matches(pattern, this);
  }

  public String replaceAll(String pattern, String replacement) {
    return Pattern.compile(pattern).matcher(this).replaceAll(replacement);
  }

  public String replaceFirst(String pattern, String replacement) {
    return Pattern.compile(pattern).matcher(this).replaceFirst(replacement);
  }

  public String[] split(String pattern) {
    return split(pattern, 0);
  }

  public String[] split(String pattern, int limit) {
    return Pattern.compile(pattern).split(this, limit);
  }

  public <R> R transform(Function<? super String, ? extends R> function) {
    return function.apply(toString());
  }

  /** Luau interns every string. */
  @Luau("$0")
  public native String intern();

  public boolean contentEquals(CharSequence other) {
    return toString().equals(other.toString());
  }

  public boolean contentEquals(StringBuffer other) {
    return toString().equals(other.toString());
  }

  @Override
  @Luau("compareText($0,$1)")
  public native int compareTo(String other);

  @Override
  @Luau("$0==$1")
  public native boolean equals(@Nullable Object other);

  @Override
  @Luau("hashText($0)")
  public native int hashCode();

  @Override
  @Luau("$0")
  public native String toString();

  @Luau("string.find($0,$1,1,true)~=nil")
  private native boolean has(String part);

  private boolean hasRegions(int from, String other, int otherFrom, int count) {
    return from >= 0
        && otherFrom >= 0
        && count <= length() - from
        && count <= other.length() - otherFrom;
  }

  private static void checkCount(int offset, int count, int length) {
    if (offset < 0 || count < 0 || offset > length - count) {
      throw new StringIndexOutOfBoundsException(
          "offset " + offset + ", count " + count + ", length " + length);
    }
  }
}
