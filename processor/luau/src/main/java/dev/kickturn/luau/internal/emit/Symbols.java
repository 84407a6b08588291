package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The top-level names and the member names of the output, with the definitions so far. */
final class Symbols {
  /** The order of the file. Functions come first, since defining one runs nothing. */
  enum Section {
    FUNCTIONS,
    RUNTIME_VALUES,
    CLASSES,
    STATIC_FIELDS
  }

  /**
   * Where a definition goes.
   *
   * @param owner the class that it belongs to, or {@link Definitions#RUNTIME}
   */
  record Home(Section section, String owner) {}

  record Definition(Home home, Name name, Expression value) {
    Statement statement() {
      return new Statement.Assign(new Expression.Variable(name), value);
    }
  }

  private final Map<Object, Name> symbols = new HashMap<>();
  private final Map<Object, Name> members = new HashMap<>();
  private final Map<String, List<String>> lambdas = new HashMap<>();
  private final List<Definition> definitions = new ArrayList<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();

  /** A symbol that the caller will define itself. */
  Name symbol(Object key, String hint) {
    return symbols.computeIfAbsent(key, added -> new Name.Chosen(Name.Kind.TOP_LEVEL, hint));
  }

  /** A symbol whose definition is put in the queue on first use. Without a value it stays nil. */
  Name symbol(Object key, String hint, Home home, Supplier<@Nullable Expression> value) {
    if (!has(key)) {
      pending.add(() -> define(home, symbol(key, hint), value.get()));
    }
    return symbol(key, hint);
  }

  boolean has(Object key) {
    return symbols.containsKey(key);
  }

  void define(Home home, Name name, @Nullable Expression value) {
    if (value != null) {
      definitions.add(new Definition(home, name, value));
    }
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

  /** A class's part in a hint. Lambdas are numbered within their top-level class. */
  String shortName(String className) {
    if (!JavaNames.isLambda(className)) {
      return JavaNames.simple(className);
    }
    String outer = JavaNames.simple(JavaNames.topLevelClass(className));
    List<String> known = lambdas.computeIfAbsent(outer, first -> new ArrayList<>());
    if (!known.contains(className)) {
      known.add(className);
    }
    return outer + "_lambda" + (known.indexOf(className) + 1);
  }

  /** A field, a method or a flag. */
  Name member(Object key, Name.Kind kind, String hint) {
    return members.computeIfAbsent(key, added -> new Name.Chosen(kind, hint));
  }
}
