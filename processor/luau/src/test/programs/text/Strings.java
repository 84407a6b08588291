import static java.nio.charset.StandardCharsets.*;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

public class Strings {
  static final String[] TEXTS = {
    "",
    "a",
    " Kick flip\t",
    "Straße İ ŉ",
    "ΟΔΟΣ ΑΣ'Α Σ Α1Σ.",
    "\u2003滑板🛹a🛹\u00a0",
    "𐐀x\ud83d",
    "a\0%.a"
  };

  public static void main(String[] arguments) throws Exception {
    for (String text : TEXTS) {
      show(
          text.length(),
          text.hashCode(),
          text.trim(),
          text.strip(),
          text.isBlank(),
          text.repeat(2));
      show(
          text.toUpperCase(),
          text.toLowerCase(Locale.ROOT),
          text.replace('a', 'é'),
          text.replace("", "-"));
      show(text.codePointCount(0, text.length()), text.chars().sum(), text.codePoints().sum());
      for (String other :
          new String[] {"", "a", "🛹", "%.", "\ud83d", "STRASSE", "𐐨X\ud83d", text}) {
        String found = "";
        for (int from = -1; from < 13; from += 2) {
          found +=
              text.indexOf(other, from)
                  + ","
                  + text.lastIndexOf(other, from)
                  + (text.startsWith(other, from) ? "+" : " ");
        }
        show(
            found,
            text.lastIndexOf(other),
            text.contains(other),
            text.startsWith(other),
            text.endsWith(other));
        show(
            text.compareTo(other),
            text.equalsIgnoreCase(other),
            Integer.signum(String.CASE_INSENSITIVE_ORDER.compare(text, other)),
            text.regionMatches(true, 1, other, 1, 1),
            text.replace(other, "%1"));
      }
      for (Charset charset : new Charset[] {UTF_8, US_ASCII, ISO_8859_1, UTF_16, UTF_16LE}) {
        byte[] bytes = text.getBytes(charset);
        show(
            charset,
            new String(bytes, ISO_8859_1).hashCode(),
            new String(bytes, charset),
            new String(bytes, UTF_8).hashCode());
      }
    }
    String board = "a🛹b";
    show(
        board.indexOf(0x1F6F9),
        board.lastIndexOf('b'),
        board.indexOf(-1),
        board.codePointAt(1),
        board.codePointBefore(3),
        board.offsetByCodePoints(4, -2));
    show(
        new String(board.toCharArray(), 1, 2),
        new String(new int[] {97, 0x1F6F9}, 0, 2),
        new String(board.getBytes("utf8"), "UTF-8"));
    show(
        String.join("/", "a", null, new StringBuilder("b")),
        String.join("", List.of("x", "y")),
        Locale.US,
        Locale.getDefault().toLanguageTag());
    StringJoiner joiner = new StringJoiner(", ", "[", "]");
    show(
        joiner.toString(),
        joiner.setEmptyValue("none").length(),
        joiner.add("a").merge(new StringJoiner("-").add("b").add("c")));
    for (String block : new String[] {"", "  a\r\n\n    b \r  ", " a\n  b\n"}) {
      show(block.lines().count(), block.indent(1), block.indent(-3), block.stripIndent());
    }
    show("a\\tb\\101\\477\\s\\\nc".translateEscapes());
    fails(() -> "\\q".translateEscapes());
    fails(() -> "abc".charAt(3));
    fails(() -> "abc".substring(4));
    fails(() -> board.substring(2, 1));
    fails(() -> board.repeat(-1));
    fails(() -> board.offsetByCodePoints(0, 4));
    fails(() -> new String(new char[2], 1, 2));
    fails(() -> Character.toString(-1));
    fails(() -> Charset.forName("none"));
    String none = arguments.length > 0 ? "" : null;
    fails(() -> board.indexOf(none));
    fails(() -> board.concat(none));
    fails(() -> board.startsWith(none));
    fails(() -> board.compareTo(none));
    fails(() -> board.contains(none));
    fails(() -> new StringBuilder(none));
  }

  static void fails(Runnable action) {
    try {
      action.run();
      show("no exception");
    } catch (NullPointerException e) {
      show("null");
    } catch (RuntimeException e) {
      show(e);
    }
  }

  static void show(Object... values) {
    StringJoiner line = new StringJoiner("|");
    for (Object value : values) {
      line.add(String.valueOf(value).replace("\n", "\\n").replace("\0", "\\0"));
    }
    System.out.println(line);
  }
}
