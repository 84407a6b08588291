package dev.kickturn.bindings.internal;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pieces of the Luau that stands for a call in the export. Names have been checked already. */
final class LuauText {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("and break continue do else elseif end false for function if in local nil not or repeat"
                  + " return then true until while")
              .split(" ", -1));

  private LuauText() {}

  /** Such as {@code reskate.outfit.title}. */
  static String path(String name) {
    return "reskate"
        + Stream.of(name.split("\\.", -1)).map(LuauText::member).collect(Collectors.joining());
  }

  /** As {@link #path}, but nil where a table on the way is missing. */
  static String pathIfPresent(String name) {
    int dot = name.lastIndexOf('.');
    return (dot < 0 ? "" : pathIfPresent(name.substring(0, dot)) + " and ") + path(name);
  }

  /** A table of the template's holes. */
  static String table(List<String> keys) {
    return IntStream.range(0, keys.size())
        .mapToObj(i -> (isName(keys.get(i)) ? keys.get(i) : index(keys.get(i))) + "=$" + i)
        .collect(Collectors.joining(",", "{", "}"));
  }

  static List<String> holes(int from, int to) {
    return IntStream.range(from, to).mapToObj(i -> "$" + i).toList();
  }

  /** A method's call up to its first argument, with the object in the first hole. */
  static String method(String name, List<String> arguments) {
    return isName(name)
        ? "$0:" + name + "(" + String.join(",", arguments) + ")"
        : "$0"
            + index(name)
            + "($0"
            + arguments.stream().map(it -> "," + it).collect(Collectors.joining())
            + ")";
  }

  static String quote(String text) {
    return '"' + text + '"';
  }

  private static String member(String name) {
    return isName(name) ? "." + name : index(name);
  }

  private static String index(String key) {
    return "[" + quote(key) + "]";
  }

  private static boolean isName(String text) {
    return text.matches("[A-Za-z_][A-Za-z0-9_]*") && !KEYWORDS.contains(text);
  }
}
