package dev.kickturn.luau.internal.emit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.teavm.model.TextLocation;

/**
 * The top-level names, member names and source lines of the output. Code refers to each by a
 * numbered token, and the assembler chooses the real names once it knows how often each is used.
 */
final class Symbols {
  static final String SYMBOL = "@S";
  static final String MEMBER = "@M";
  static final String LINE = "@L";

  /** The order of the file. Functions come first, since defining one runs nothing. */
  enum Section {
    FUNCTIONS,
    RUNTIME_VALUES,
    CLASSES,
    STATIC_FIELDS
  }

  /**
   * Statements that give a symbol its value.
   *
   * @param owner the class that its size is counted towards
   */
  record Definition(Section section, String owner, String text) {}

  private final Map<Object, String> symbols = new HashMap<>();
  private final Map<Object, String> members = new HashMap<>();
  private final Map<TextLocation, String> lineMarks = new HashMap<>();
  private final List<TextLocation> lines = new ArrayList<>();
  private final List<Definition> definitions = new ArrayList<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();

  /** The token of a symbol that the caller will define itself. */
  String symbol(Object key) {
    return symbols.computeIfAbsent(key, added -> SYMBOL + symbols.size());
  }

  /** The token of a symbol. On first use its definition, given the token, is put in the queue. */
  String symbol(Object key, Section section, String owner, UnaryOperator<String> definition) {
    if (!has(key)) {
      String token = symbol(key);
      pending.add(() -> define(new Definition(section, owner, definition.apply(token))));
    }
    return symbol(key);
  }

  boolean has(Object key) {
    return symbols.containsKey(key);
  }

  void define(Definition definition) {
    definitions.add(definition);
  }

  /** Writes the queued definitions, and those that they name. Returns whether there were any. */
  boolean drain() {
    boolean any = !pending.isEmpty();
    while (!pending.isEmpty()) {
      pending.remove().run();
    }
    return any;
  }

  List<Definition> definitions() {
    return definitions;
  }

  /** The token of a field, method or flag. No two share a name, whatever their classes. */
  String member(Object key) {
    return members.computeIfAbsent(key, added -> MEMBER + members.size());
  }

  /** A token that says which line of Java the code after it comes from. */
  String lineMark(TextLocation place) {
    TextLocation location = new TextLocation(place.getFileName(), place.getLine());
    return lineMarks.computeIfAbsent(
        location,
        added -> {
          lines.add(location);
          return LINE + (lines.size() - 1);
        });
  }

  TextLocation lineOf(String mark) {
    return lines.get(Integer.parseInt(mark.substring(LINE.length())));
  }
}
