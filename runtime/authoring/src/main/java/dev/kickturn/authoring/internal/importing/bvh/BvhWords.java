package dev.kickturn.authoring.internal.importing.bvh;

import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.TextFiles;
import java.util.regex.Pattern;

/** The words of a BVH file, with the line that each is on. */
final class BvhWords {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
  private static final int LONGEST_WORD = 1000;

  private final Notes notes;
  private final String text;
  private int at;
  private int line = 1;

  /** The line of the word read last. */
  private int wordLine = 1;

  BvhWords(byte[] file, Notes notes) {
    this.notes = notes;
    text = TextFiles.decode(file);
  }

  /** Moves to the next word, and tells whether there is one. */
  boolean hasNext() {
    for (; at < text.length() && isSpace(text.charAt(at)); at++) {
      boolean beforeFeed = at + 1 < text.length() && text.charAt(at + 1) == '\n';
      if (text.charAt(at) == '\n' || (text.charAt(at) == '\r' && !beforeFeed)) {
        line++;
      }
    }
    return at < text.length();
  }

  boolean hasNextOnLine() {
    return hasNext() && line == wordLine;
  }

  /** The next word. A brace is a word of its own. */
  String next(String expected) {
    if (!hasNext()) {
      throw fault("the file ends where " + expected + " should follow");
    }
    wordLine = line;
    int start = at++;
    while (!isBrace(text.charAt(start))
        && at < text.length()
        && !isSpace(text.charAt(at))
        && !isBrace(text.charAt(at))) {
      at++;
    }
    if (at - start > LONGEST_WORD) {
      throw fault("expected " + expected + ", but found a word of " + (at - start) + " characters");
    }
    return text.substring(start, at);
  }

  /** Reads a keyword in any letter case. Its colon may stand apart, or touch the next word. */
  void expect(String keyword) {
    String bare = keyword.replace(":", "");
    String word = next(keyword);
    int colon = word.indexOf(':');
    if (!bare.equalsIgnoreCase(colon < 0 ? word : word.substring(0, colon))) {
      throw fault("expected " + keyword + ", but found " + Text.quote(word));
    }
    if (colon >= 0) {
      at -= word.length() - colon - 1;
    } else if (hasNext() && text.charAt(at) == ':') {
      at++;
    }
  }

  /** The words up to the line's end or a brace, as in {@code Bip01 L Hand}. */
  String name() {
    StringBuilder name = new StringBuilder();
    while (hasNextOnLine() && !isBrace(text.charAt(at))) {
      name.append(name.isEmpty() ? "" : " ").append(next("a name"));
      if (name.length() > LONGEST_WORD) {
        throw fault("this name is over " + LONGEST_WORD + " characters long");
      }
    }
    return name.toString();
  }

  double number() {
    String word = next("a number");
    double number = NUMBER.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
    if (!Float.isFinite((float) number)) {
      String advice = "";
      if (word.matches("-?\\d+,\\d+")) {
        advice = "; write decimals with a point";
      } else if (word.matches("-?[\\d.]+-[\\d.]+")) {
        advice = "; a space is missing between two numbers";
      }
      throw fault("expected a number, but found " + Text.quote(word) + advice);
    }
    return number;
  }

  int count(String what, int least, int most) {
    double number = number();
    if (number != Math.rint(number) || number < least || number > most) {
      throw fault(
          "the number of %s must be from %s to %s, not %s"
              .formatted(what, least, most, Text.number(number)));
    }
    return (int) number;
  }

  int line() {
    return wordLine;
  }

  /** A fault at the word read last, for the caller to throw. */
  InvalidInputException fault(String problem) {
    return notes.fault(wordLine, problem);
  }

  /** Control characters too: old tools end a file with NUL or Ctrl-Z. */
  private static boolean isSpace(char character) {
    return character <= ' ' || Character.isSpaceChar(character);
  }

  private static boolean isBrace(char character) {
    return character == '{' || character == '}';
  }
}
