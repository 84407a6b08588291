package dev.kickturn.luau.internal.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.luau.internal.text.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/**
 * The runtime's files, as definitions that are linked one by one. Each starts with {@code local} at
 * the start of a line: a function, or a variable whose value names nothing else of the runtime's.
 */
final class LuauRuntime {
  private static final List<String> FILES =
      List.of(
          "objects",
          "errors",
          "arrays",
          "integers",
          "longs",
          "strings",
          "builders",
          "characters",
          "unicode",
          "numbers",
          "doubles",
          "boxes",
          "formats",
          "game");

  private final Map<String, List<String>> definitions = new HashMap<>();

  LuauRuntime() {
    for (String file : FILES) {
      for (String text : read(file + ".luau").split("(?m)^(?=local )", -1)) {
        List<String> tokens = Tokens.of(text);
        if (!tokens.isEmpty()) {
          String name = tokens.get(tokens.get(1).equals("function") ? 2 : 1);
          if (definitions.put(name, tokens) != null) {
            throw new IllegalStateException("The runtime defines " + name + " twice");
          }
        }
      }
    }
  }

  boolean defines(String name) {
    return definitions.containsKey(name);
  }

  boolean isFunction(String name) {
    return tokensOf(name).get(1).equals("function");
  }

  /** The statement that defines a name, with its locals shortened and all other names linked. */
  String definition(String name, UnaryOperator<String> link) {
    List<String> tokens = tokensOf(name);
    Map<String, String> locals = new HashMap<>();
    StringJoiner text = new StringJoiner(" ");
    boolean declaring = false;
    for (int i = 1; i < tokens.size(); i++) {
      String token = tokens.get(i);
      if (Tokens.isVariable(tokens, i)) {
        if (declaring) {
          locals.putIfAbsent(token, Locals.name(locals.size()));
        }
        text.add(locals.containsKey(token) ? locals.get(token) : link.apply(token));
      } else {
        text.add(token);
      }
      declaring = startsNames(tokens, i) || (token.equals(",") && declaring(tokens, i));
    }
    return tokens.size() == 2 ? "" : text.toString();
  }

  /** Whether the names of new locals follow this token. */
  private static boolean startsNames(List<String> tokens, int index) {
    String token = tokens.get(index);
    boolean parameters =
        token.equals("(") && tokens.subList(Math.max(1, index - 2), index).contains("function");
    return (index > 0 && token.equals("local")) || token.equals("for") || parameters;
  }

  private static boolean declaring(List<String> tokens, int comma) {
    int before = comma - 2;
    return startsNames(tokens, before)
        || (tokens.get(before).equals(",") && declaring(tokens, before));
  }

  private List<String> tokensOf(String name) {
    return Objects.requireNonNull(definitions.get(name), name);
  }

  private static String read(String file) {
    try (InputStream in = Luau.class.getResourceAsStream("runtime/" + file)) {
      return new String(Objects.requireNonNull(in, file).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
