package dev.kickturn.classlib.internal.java.util.regex;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.text.Strings;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pattern: a program for the {@link Machine}, in the form of {@link
 * dev.kickturn.classlib.internal.regex.Compiled}.
 */
public final class KPattern implements Serializable {
  private final String source;
  private final Object names;
  final int givenFlags;
  final int[] code;
  @Nullable Shortcut shortcut;

  KPattern(String source, int givenFlags, String program, String names) {
    this.source = source;
    this.givenFlags = givenFlags;
    this.names = Strings.split(names, ",");
    Object numbers = Strings.split(program, ",");
    code = new int[Raw.length(numbers) - 1];
    for (int i = 0; i < code.length; i++) {
      code[i] = number(Strings.item(numbers, i));
    }
  }

  public static KPattern compile(String source) {
    return Patterns.Parsed.of(source, 0);
  }

  public static KPattern compile(String source, int flags) {
    return Patterns.Parsed.of(source, flags);
  }

  public static boolean matches(String source, CharSequence text) {
    return compile(source).matcher(text).matches();
  }

  public static String quote(String literal) {
    return "\\Q" + literal.replace("\\E", "\\E\\\\E\\Q") + "\\E";
  }

  public String pattern() {
    return source;
  }

  public int flags() {
    return code[0];
  }

  public KMatcher matcher(CharSequence text) {
    return new KMatcher(this, text);
  }

  public String[] split(CharSequence text) {
    return split(text, 0);
  }

  public String[] split(CharSequence text, int limit) {
    return Patterns.split(text.toString(), this, limit);
  }

  public Stream<String> splitAsStream(CharSequence text) {
    return Arrays.stream(split(text));
  }

  public Predicate<String> asPredicate() {
    return text -> matcher(text).find();
  }

  public Predicate<String> asMatchPredicate() {
    return text -> matcher(text).matches();
  }

  @Override
  public String toString() {
    return source;
  }

  /** The number of the group with a name, or -1. */
  int groupNamed(String name) {
    return name.isEmpty() ? -1 : indexIn(names, name);
  }

  @Luau("tonumber($0)")
  private static native int number(String digits);

  @Luau("(table.find($0,$1) or 0)-1")
  private static native int indexIn(Object list, String item);
}
