package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Raw;

/** String's methods for lines and text blocks. */
public final class Lines {
  private static final String ESCAPES = "bfnrst'\"\\";
  private static final String ESCAPED = "\b\f\n\r \t'\"\\";

  private Lines() {}

  public static String[] of(String text) {
    Object parts = split(text);
    int count = Raw.length(parts);
    return Strings.toArray(parts, Strings.item(parts, count - 1).isEmpty() ? count - 1 : count);
  }

  public static String indent(String text, int spaces) {
    StringBuilder result = new StringBuilder();
    for (String line : of(text)) {
      int cut = spaces < 0 ? -Math.max(spaces, -margin(line)) : 0;
      result.append(Strings.repeat(" ", spaces)).append(line.substring(cut)).append('\n');
    }
    return result.toString();
  }

  public static String stripIndent(String text) {
    Object parts = split(text);
    String[] lines = Strings.toArray(parts, Raw.length(parts));
    int shared = margin(lines[lines.length - 1]);
    for (String line : lines) {
      shared = line.isBlank() ? shared : Math.min(shared, margin(line));
    }
    Object stripped = Raw.newList();
    for (String line : lines) {
      Raw.add(stripped, line.isBlank() ? "" : line.substring(shared).stripTrailing());
    }
    return Strings.join(stripped, "\n");
  }

  public static String translateEscapes(String text) {
    StringBuilder result = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      char unit = text.charAt(at++);
      if (unit == '\\') {
        at = translateEscape(text, at, result);
      } else {
        result.append(unit);
      }
    }
    return result.toString();
  }

  /** Returns where the escape ends. */
  private static int translateEscape(String text, int from, StringBuilder result) {
    char first = from < text.length() ? text.charAt(from) : '\0';
    int end = from;
    if (isOctal(first)) {
      int limit = Math.min(text.length(), from + (first <= '3' ? 3 : 2));
      int unit = 0;
      while (end < limit && isOctal(text.charAt(end))) {
        unit = unit * 8 + text.charAt(end++) - '0';
      }
      result.append((char) unit);
      return end;
    }
    if (ESCAPES.indexOf(first) >= 0) {
      result.append(ESCAPED.charAt(ESCAPES.indexOf(first)));
    } else if (first != '\n' && first != '\r') {
      String code = CodePoints.hex(0x10000 + first).substring(1);
      throw new IllegalArgumentException("Invalid escape sequence: \\" + first + " \\\\u" + code);
    }
    return from + (text.startsWith("\r\n", from) ? 2 : 1);
  }

  private static boolean isOctal(char unit) {
    return unit >= '0' && unit <= '7';
  }

  private static int margin(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static Object split(String text) {
    return Strings.split(text.replace("\r\n", "\n").replace('\r', '\n'), "\n");
  }
}
