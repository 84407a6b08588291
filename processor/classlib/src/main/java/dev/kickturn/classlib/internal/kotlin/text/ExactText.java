package dev.kickturn.classlib.internal.kotlin.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Kotlin's searches for when case is not ignored, which need no Unicode tables. Each has the name
 * and parameters of the original, less {@code ignoreCase} and those left to their defaults.
 */
public final class ExactText {
  private ExactText() {}

  public static boolean startsWith(String text, String prefix) {
    return text.startsWith(prefix);
  }

  public static boolean startsWith(CharSequence text, CharSequence prefix) {
    return text.toString().startsWith(prefix.toString());
  }

  public static boolean startsWith(CharSequence text, char first) {
    return text.length() > 0 && text.charAt(0) == first;
  }

  public static boolean endsWith(String text, String suffix) {
    return text.endsWith(suffix);
  }

  public static boolean endsWith(CharSequence text, CharSequence suffix) {
    return text.toString().endsWith(suffix.toString());
  }

  public static boolean endsWith(CharSequence text, char last) {
    return text.length() > 0 && text.charAt(text.length() - 1) == last;
  }

  public static boolean contains(CharSequence text, CharSequence part) {
    return text.toString().contains(part);
  }

  public static boolean contains(CharSequence text, char part) {
    return indexOf(text, part) >= 0;
  }

  public static int indexOf(CharSequence text, String part) {
    return text.toString().indexOf(part);
  }

  public static int indexOf(CharSequence text, String part, int from) {
    return text.toString().indexOf(part, from);
  }

  public static int indexOf(CharSequence text, char part) {
    return text.toString().indexOf(part);
  }

  public static int indexOf(CharSequence text, char part, int from) {
    return text.toString().indexOf(part, from);
  }

  public static int lastIndexOf(CharSequence text, String part) {
    return text.toString().lastIndexOf(part, text.length() - 1);
  }

  public static int lastIndexOf(CharSequence text, char part) {
    return text.toString().lastIndexOf(part);
  }

  public static String replace(String text, String part, String replacement) {
    return text.replace(part, replacement);
  }

  public static String replace(String text, char part, char replacement) {
    return text.replace(part, replacement);
  }

  public static List<String> split(CharSequence text, char[] delimiters) {
    return split(text, delimiters, 0);
  }

  public static List<String> split(CharSequence text, char[] delimiters, int limit) {
    String[] strings = new String[delimiters.length];
    for (int i = 0; i < strings.length; i++) {
      strings[i] = String.valueOf(delimiters[i]);
    }
    return split(text, strings, limit);
  }

  public static List<String> split(CharSequence text, String[] delimiters) {
    return split(text, delimiters, 0);
  }

  /** Where several delimiters start at one place, the first of them counts. */
  public static List<String> split(CharSequence text, String[] delimiters, int limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("Limit must be non-negative, but was " + limit);
    }
    String whole = text.toString();
    List<String> parts = new ArrayList<>();
    int start = 0;
    int searchFrom = 0;
    while (parts.size() + 1 != limit && searchFrom <= whole.length()) {
      int nearest = -1;
      int width = 0;
      for (String delimiter : delimiters) {
        int at = whole.indexOf(delimiter, searchFrom);
        if (at >= 0 && (nearest < 0 || at < nearest)) {
          nearest = at;
          width = delimiter.length();
        }
      }
      if (nearest < 0) {
        break;
      }
      parts.add(whole.substring(start, nearest));
      start = nearest + width;
      searchFrom = width == 0 ? start + 1 : start;
    }
    parts.add(whole.substring(start));
    return parts;
  }
}
