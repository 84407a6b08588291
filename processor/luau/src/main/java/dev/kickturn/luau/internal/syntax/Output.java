package dev.kickturn.luau.internal.syntax;

import dev.kickturn.luau.internal.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The text that is being printed, with its layout. Luau tells only the line at which something
 * failed, so no line holds code of two places.
 */
public final class Output {
  private static final int WIDTH = 100;

  /** Deeper blocks are not indented further, or their size would grow with the square. */
  private static final int DEEPEST_INDENT = 16;

  private final boolean minify;
  private final StringBuilder text = new StringBuilder();
  private final SortedMap<Integer, Place> places = new TreeMap<>();
  private final List<Indexing> indexings = new ArrayList<>();
  private int line = 1;
  private int lineStart;
  private int depth;
  private int shownLine;
  private String lastToken = "";
  private boolean wantsSpace;

  /**
   * A place where Luau's error for indexing nil would name this key.
   *
   * @param place has a suspect
   */
  public record Indexing(int line, String key, Place place) {}

  public Output(boolean minify) {
    this.minify = minify;
  }

  public boolean isMinified() {
    return minify;
  }

  public String text() {
    return text.toString();
  }

  public int length() {
    return text.length();
  }

  /** The author's place of each line that has one, counted from 1. */
  public SortedMap<Integer, Place> places() {
    return places;
  }

  public List<Indexing> indexings() {
    return indexings;
  }

  /** Whatever the remark holds stays in the comment, and in ASCII. */
  public void comment(String remark) {
    endLine();
    text.append(("-- " + remark.replaceAll("[^ -~]", "?")).stripTrailing());
    endLine();
  }

  /** Ends the line, also in a minified file, unless it is empty. */
  public void endLine() {
    if (text.length() == lineStart) {
      return;
    }
    Place place = places.get(line);
    int javaLine = place == null ? shownLine : place.outermost().getLine();
    if (!minify && javaLine != shownLine) {
      text.append(" -- line ").append(javaLine);
    }
    shownLine = javaLine;
    startLine();
  }

  /** Sets a definition apart from the one before. */
  public void endParagraph() {
    endLine();
    shownLine = 0;
    if (!minify && (text.length() < 2 || text.charAt(text.length() - 2) != '\n')) {
      startLine();
    }
  }

  Output token(String token) {
    if (text.length() == lineStart) {
      indent(depth);
    } else if ((wantsSpace && !minify && !lastToken.isEmpty()) || wouldJoin(lastToken, token)) {
      text.append(' ');
    }
    text.append(token);
    lastToken = token;
    wantsSpace = false;
    return this;
  }

  /** A keyword or an operator, with room on both sides. */
  Output spaced(String token) {
    return space().token(token).space();
  }

  Output space() {
    wantsSpace = true;
    return this;
  }

  /** A long line may be broken here. */
  void mayWrap() {
    if (!minify && text.length() - lineStart > WIDTH) {
      continueOnNextLine();
    }
  }

  void startStatement() {
    if (!minify) {
      endLine();
    }
  }

  void indented(Runnable part) {
    depth++;
    part.run();
    depth--;
  }

  /** What comes next is at this place. */
  void mark(@Nullable Place place) {
    if (place != null) {
      if (!places.getOrDefault(line, place.line()).equals(place.line())) {
        continueOnNextLine();
      }
      places.put(line, place.line());
    }
  }

  /** As {@link #mark}, if the object that is indexed next may be nil. */
  void markIndexing(@Nullable Place place, String key) {
    if (place != null && place.suspect() != null) {
      mark(place);
      indexings.add(new Indexing(line, key, place));
    }
  }

  private void continueOnNextLine() {
    endLine();
    indent(depth + 1);
  }

  private void indent(int levels) {
    text.append(minify ? "" : "\t".repeat(Math.min(levels, DEEPEST_INDENT)));
  }

  private void startLine() {
    text.append('\n');
    line++;
    lineStart = text.length();
    lastToken = "";
  }

  /** Whether two tokens would be read otherwise with nothing between them. */
  private static boolean wouldJoin(String left, String right) {
    if (left.isEmpty()) {
      return false;
    }
    char last = left.charAt(left.length() - 1);
    char first = right.charAt(0);
    return (Words.isWordPart(last) && Words.isWordPart(first))
        || (last == '-' && first == '-')
        || (first == '.' && (last == '.' || Character.isDigit(left.charAt(0))));
  }
}
