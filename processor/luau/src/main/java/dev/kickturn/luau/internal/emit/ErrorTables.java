package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Expression.Item;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Output;
import dev.kickturn.luau.internal.syntax.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The tables by which {@code errors.luau} gets from a line of the output to the author's words. */
final class ErrorTables {
  /** By Luau's line, its frames from the innermost: a method's number and a line, as "2:14 ". */
  static final String LINES = "javaLines";

  /** Each method's class, name and file. */
  static final String METHODS = "javaMethods";

  /** By Luau's line and the key that was looked up in nil, as "31 speed": what was null. */
  static final String NULLS = "javaNulls";

  private final Definitions definitions;
  private final Output out;
  private final Map<List<String>, Integer> methods = new LinkedHashMap<>();

  /** For the lines that the output has so far. */
  ErrorTables(Definitions definitions, Output out) {
    this.definitions = definitions;
    this.out = out;
  }

  List<Statement> statements() {
    return List.of(table(LINES, lines()), table(METHODS, methods()), table(NULLS, nulls()));
  }

  private List<Item> lines() {
    List<Item> items = new ArrayList<>();
    out.places()
        .forEach(
            (line, place) -> {
              String frames =
                  place.frames().stream()
                      .map(frame -> numberOf(frame) + ":" + frame.getLine() + " ")
                      .collect(Collectors.joining());
              items.add(Item.keyed(Literals.number(line), Literals.string(frames)));
            });
    return items;
  }

  private int numberOf(Place frame) {
    List<String> method =
        List.of(
            frame.method().getClassName(),
            JavaNames.of(frame.method().getDescriptor()),
            frame.simpleFileName());
    return methods.computeIfAbsent(method, added -> methods.size() + 1);
  }

  private List<Item> methods() {
    return methods.keySet().stream()
        .map(parts -> parts.stream().map(Literals::string).map(Item::of).toList())
        .map(parts -> Item.of(new Expression.Table(parts)))
        .toList();
  }

  /** A library's variables would mean nothing to the author, and take much room. */
  private List<Item> nulls() {
    Map<String, Set<String>> suspects = new LinkedHashMap<>();
    for (Output.Indexing indexing : out.indexings()) {
      if (definitions.analysis.originOf(indexing.place().method().getClassName()) == Origin.OWN) {
        suspects
            .computeIfAbsent(indexing.line() + " " + indexing.key(), added -> new LinkedHashSet<>())
            .add(Objects.requireNonNull(indexing.place().suspect()));
      }
    }
    List<Item> items = new ArrayList<>();
    suspects.forEach(
        (key, names) ->
            items.add(
                Item.keyed(Literals.string(key), Literals.string(String.join(" or ", names)))));
    return items;
  }

  private Statement table(String name, List<Item> items) {
    return new Statement.Assign(
        new Expression.Variable(definitions.runtime(name)), new Expression.Table(items));
  }
}
