package dev.kickturn.luau.internal.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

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

  private static final String FUNCTION = "function ";

  /** Each from after its {@code local}. */
  private final Map<String, String> sources = new HashMap<>();

  LuauRuntime() {
    for (String file : FILES) {
      List<String> parts = List.of(read(file + ".luau").split("(?m)^local ", -1));
      for (String source : parts.subList(1, parts.size())) {
        String name = source.replaceFirst("(?s)(?:" + FUNCTION + ")?(\\w+).*", "$1");
        if (sources.put(name, source) != null) {
          throw new IllegalStateException("The runtime defines " + name + " twice");
        }
      }
    }
  }

  Set<String> names() {
    return sources.keySet();
  }

  boolean isFunction(String name) {
    return sourceOf(name).startsWith(FUNCTION);
  }

  /** What a name stands for, with all other names linked. */
  Expression value(String name, Function<String, Name> link) {
    Statement definition = Template.statements(sourceOf(name)).linked(link).body().get(0);
    return ((Statement.Assign) definition).values().get(0);
  }

  private String sourceOf(String name) {
    return Objects.requireNonNull(sources.get(name), name);
  }

  private static String read(String file) {
    try (InputStream in = Luau.class.getResourceAsStream("runtime/" + file)) {
      return new String(Objects.requireNonNull(in, file).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
