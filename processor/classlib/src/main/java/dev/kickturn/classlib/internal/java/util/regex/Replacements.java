package dev.kickturn.classlib.internal.java.util.regex;

/** Fills in a replacement's references to groups. */
final class Replacements {
  private Replacements() {}

  static String expand(String replacement, KMatcher match) {
    if (!replacement.contains("$") && !replacement.contains("\\")) {
      return replacement;
    }
    StringBuilder text = new StringBuilder();
    int at = 0;
    while (at < replacement.length()) {
      char unit = replacement.charAt(at++);
      if (unit != '$' && unit != '\\') {
        text.append(unit);
      } else if (at == replacement.length()) {
        throw new IllegalArgumentException(
            unit == '$'
                ? "Illegal group reference: group index is missing"
                : "character to be escaped is missing");
      } else if (unit == '\\') {
        text.append(replacement.charAt(at++));
      } else {
        at = appendGroup(replacement, at, match, text);
      }
    }
    return text.toString();
  }

  /** Returns where the reference ends. */
  private static int appendGroup(String replacement, int from, KMatcher match, StringBuilder text) {
    int group = digitAt(replacement, from);
    int end = from + 1;
    if (replacement.charAt(from) == '{') {
      end = replacement.indexOf("}", from) + 1;
      if (end == 0) {
        throw new IllegalArgumentException("named capturing group is missing trailing '}'");
      }
      group = match.pattern().groupNamed(replacement.substring(from + 1, end - 1));
      if (group < 0) {
        throw new IllegalArgumentException(
            "No group with name " + replacement.substring(from, end));
      }
    } else if (group < 0) {
      throw new IllegalArgumentException("Illegal group reference");
    } else {
      while (digitAt(replacement, end) >= 0
          && group * 10 + digitAt(replacement, end) <= match.groupCount()) {
        group = group * 10 + digitAt(replacement, end++);
      }
    }
    String found = match.group(group);
    text.append(found == null ? "" : found);
    return end;
  }

  private static int digitAt(String text, int at) {
    int digit = at < text.length() ? text.charAt(at) - '0' : -1;
    return digit <= 9 ? digit : -1;
  }
}
