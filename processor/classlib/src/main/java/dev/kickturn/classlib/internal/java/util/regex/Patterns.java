package dev.kickturn.classlib.internal.java.util.regex;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.regex.Compiled;
import dev.kickturn.classlib.internal.regex.Parser;
import dev.kickturn.classlib.internal.text.Splits;
import dev.kickturn.classlib.internal.text.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Makes patterns and keeps them, since String's methods ask for theirs on each call. The export
 * turns a call with a constant pattern into one of the same name here.
 */
final class Patterns {

  private Patterns() {}

  static KPattern load(String source, int flags, String code, String names) {
    KPattern pattern = loaded(source);
    if (pattern == null || pattern.givenFlags != flags) {
      pattern = new KPattern(source, flags, code, names);
      keep(source, pattern);
    }
    return pattern;
  }

  static KPattern compile(KPattern pattern) {
    return pattern;
  }

  static boolean matches(KPattern pattern, CharSequence text) {
    return pattern.matcher(text).matches();
  }

  static boolean matches(String text, KPattern pattern) {
    return pattern.matcher(text).matches();
  }

  static String replaceAll(String text, KPattern pattern, String replacement) {
    String quick =
        pattern.shortcut == null ? null : pattern.shortcut.replaceAll(text.toString(), replacement);
    return quick != null ? quick : pattern.matcher(text).replaceAll(replacement);
  }

  static String replaceFirst(String text, KPattern pattern, String replacement) {
    return pattern.matcher(text).replaceFirst(replacement);
  }

  static String[] split(String text, KPattern pattern) {
    return split(text, pattern, 0);
  }

  static String[] split(String text, KPattern pattern, int limit) {
    Object parts = Raw.newList();
    KMatcher matcher = pattern.matcher(text);
    int from = 0;
    while ((limit <= 0 || Raw.length(parts) < limit - 1) && matcher.find()) {
      if (matcher.end() > 0) {
        Raw.add(parts, Strings.slice(text, from, matcher.start()));
        from = matcher.end();
      }
    }
    Raw.add(parts, text.substring(from));
    return Splits.toArray(parts, limit);
  }

  @Luau("constantPatterns[$0]")
  private static native @Nullable KPattern loaded(String source);

  @Luau("constantPatterns[$0]=$1")
  private static native void keep(String source, KPattern pattern);

  /** The latest of those that were put together while the plugin ran. */
  static final class Parsed {
    private static final int KEPT = 16;
    private static final @Nullable KPattern[] LATEST = new KPattern[KEPT];
    private static int made;

    private Parsed() {}

    static KPattern of(String source, int flags) {
      for (KPattern known : LATEST) {
        if (known != null && source.equals(known.pattern()) && known.givenFlags == flags) {
          return known;
        }
      }
      UnicodeTests.linkCases();
      UnicodeTests.linkWords();
      UnicodeTests.linkCategories();
      UnicodeTests.linkProperties();
      Compiled compiled = Parser.compile(source, flags);
      KPattern pattern = new KPattern(source, flags, compiled.code(), compiled.names());
      made = (made + 1) % KEPT;
      LATEST[made] = pattern;
      return pattern;
    }
  }
}
