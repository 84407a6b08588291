package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.text.Literals;
import dev.kickturn.luau.internal.text.Tokens;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.teavm.model.TextLocation;

/**
 * Lays the definitions out as one file. The most used symbols get the shortest names and are
 * locals; the rest lie in a table. A new line starts wherever the Java line changes, so that a
 * table from Luau's lines to Java's is all that an error needs to find its place.
 */
final class Assembler {
  static final String LINES = "javaLines";
  static final String FILES = "javaFiles";

  private static final int MOST_LOCALS = 195 - Locals.MOST - 6;
  private static final String OVERFLOW = "_T";
  private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String CHARACTERS = CAPITALS + "abcdefghijklmnopqrstuvwxyz0123456789";
  private static final String HEADER = "-- Compiled from JVM bytecode by Kickturn. Do not edit.";

  private final Symbols symbols;
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, Integer> sizes = new HashMap<>();
  private final StringBuilder out = new StringBuilder(HEADER);
  private final List<TextLocation> lines = new ArrayList<>(List.of(Place.NOWHERE));
  private String lastToken = "";

  Assembler(Symbols symbols) {
    this.symbols = symbols;
  }

  /** The file, which ends by running {@code start}. */
  String assemble(String start) {
    List<Symbols.Definition> definitions =
        symbols.definitions().stream()
            .sorted(Comparator.comparing(Symbols.Definition::section))
            .toList();
    List<List<String>> tokens = definitions.stream().map(it -> Tokens.of(it.text())).toList();
    List<String> all = new ArrayList<>(Tokens.of(start));
    tokens.forEach(all::addAll);
    int symbolCount =
        choose(
            all, Symbols.SYMBOL, rank -> (rank < MOST_LOCALS ? "" : OVERFLOW + ".") + name(rank));
    choose(all, Symbols.MEMBER, Assembler::name);

    declare(symbolCount);
    for (int i = 0; i < definitions.size(); i++) {
      int before = out.length();
      statement(tokens.get(i));
      sizes.merge(definitions.get(i).owner(), out.length() - before, Integer::sum);
    }
    statement(Tokens.of(lineTable()));
    statement(Tokens.of(start));
    return out.append('\n').toString();
  }

  /** The bytes that each class takes, once the file is assembled. */
  Map<String, Integer> sizes() {
    return sizes;
  }

  private int choose(List<String> tokens, String kind, IntFunction<String> nameOfRank) {
    Map<String, Integer> uses = new LinkedHashMap<>();
    tokens.stream()
        .filter(token -> token.startsWith(kind))
        .forEach(token -> uses.merge(token, 1, Integer::sum));
    List<String> ranked =
        uses.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    for (int rank = 0; rank < ranked.size(); rank++) {
      names.put(ranked.get(rank), nameOfRank.apply(rank));
    }
    return ranked.size();
  }

  /** It starts with a capital, unlike locals, keywords, and the runtime's and strings' members. */
  private static String name(int rank) {
    int letters = CAPITALS.length();
    return rank < letters
        ? CAPITALS.substring(rank, rank + 1)
        : name((rank - letters) / CHARACTERS.length())
            + CHARACTERS.charAt((rank - letters) % CHARACTERS.length());
  }

  private void declare(int symbolCount) {
    List<String> locals = new ArrayList<>(List.of(OVERFLOW));
    for (int rank = 0; rank < Math.min(symbolCount, MOST_LOCALS); rank++) {
      locals.add(name(rank));
    }
    statement(Tokens.of("local " + String.join(",", locals) + "={}"));
  }

  private void statement(List<String> tokens) {
    if (!tokens.isEmpty()) {
      newLine(Place.NOWHERE);
    }
    for (String token : tokens) {
      if (!token.startsWith(Symbols.LINE)) {
        append(names.getOrDefault(token, token));
      } else if (!symbols.lineOf(token).equals(lines.get(lines.size() - 1))) {
        newLine(symbols.lineOf(token));
      }
    }
  }

  private void newLine(TextLocation javaLine) {
    out.append('\n');
    lines.add(javaLine);
    lastToken = "";
  }

  private void append(String token) {
    if (!lastToken.isEmpty() && Tokens.needSpace(lastToken, token)) {
      out.append(' ');
    }
    out.append(token);
    lastToken = token;
  }

  /** For each line of Luau: Java's line times the number of files, plus the file's index; or 0. */
  private String lineTable() {
    List<String> files =
        lines.stream()
            .filter(line -> !line.equals(Place.NOWHERE))
            .map(Assembler::fileName)
            .distinct()
            .toList();
    int last = lines.size();
    while (last > 0 && lines.get(last - 1).equals(Place.NOWHERE)) {
      last--;
    }
    String table =
        lines.subList(0, last).stream()
            .map(
                line ->
                    line.equals(Place.NOWHERE)
                        ? 0
                        : (long) line.getLine() * files.size() + files.indexOf(fileName(line)))
            .map(String::valueOf)
            .collect(Collectors.joining(","));
    return "%s={%s} %s={%s}"
        .formatted(
            symbols.symbol(LINES),
            table,
            symbols.symbol(FILES),
            files.stream()
                .map(file -> Literals.string(file).text())
                .collect(Collectors.joining(",")));
  }

  private static String fileName(TextLocation line) {
    return line.getFileName().substring(line.getFileName().lastIndexOf('/') + 1);
  }
}
