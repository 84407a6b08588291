package dev.kickturn.classlib.internal.java.util.regex;

import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.regex.Compiled;
import dev.kickturn.classlib.internal.regex.Parser;
import dev.kickturn.classlib.internal.text.Splits;
import dev.kickturn.classlib.internal.text.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Makes patterns, and keeps the latest, since String's methods ask for theirs on each call. The
 * export turns a call with a constant pattern into one of the same name here.
 */
final class Patterns {
  private static final int KEPT = 16;
  private static final @Nullable KPattern[] LATEST = new KPattern[KEPT];
  private static int made;

  private Patterns() {}

  static KPattern parse(String source, int flags) {
    KPattern known = find(source, flags);
    if (known != null) {
      return known;
    }
    UnicodeTests.linkCases();
    UnicodeTests.linkWords();
    UnicodeTests.linkCategories();
    UnicodeTests.linkProperties();
    Compiled compiled = Parser.compile(source, flags);
    return load(source, flags, compiled.code(), compiled.names());
  }

  static KPattern load(String source, int flags, String code, String names) {
    KPattern pattern = find(source, flags);
    if (pattern == null) {
      pattern = new KPattern(source, flags, code, names);
      made = (made + 1) % KEPT;
      LATEST[made] = pattern;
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
    return pattern.matcher(text).replaceAll(replacement);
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

  private static @Nullable KPattern find(String source, int flags) {
    for (KPattern pattern : LATEST) {
      if (pattern != null && source.equals(pattern.pattern()) && pattern.givenFlags == flags) {
        return pattern;
      }
    }
    return null;
  }
}
