package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.analysis.classes.Launcher;
import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Support;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Rewriter;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;

/** The list at the top of the file: all that it uses of the game, and what leads to each use. */
final class GameCalls {
  private static final String GAME = "reskate";
  private static final int MOST_SHOWN = 6;

  private final Analysis analysis;

  GameCalls(Analysis analysis) {
    this.analysis = analysis;
  }

  /** The lines of a comment. The calls are those of the file itself, so none can be missing. */
  List<String> describe(List<Statement> file) {
    Map<String, Set<String>> reasons = new TreeMap<>();
    callsIn(file).forEach(call -> reasons.put(call, new TreeSet<>()));
    for (MethodReader method : analysis.usedMethods()) {
      Support.template(method)
          .filter(text -> text.contains(GAME))
          .map(text -> callsIn(Template.forResult(text, method.getResultType()).body()))
          .orElse(Set.of())
          .forEach(
              call ->
                  reasons
                      .getOrDefault(call, new HashSet<>())
                      .addAll(nearestOwnCallers(method.getReference())));
    }
    List<String> lines = new ArrayList<>();
    lines.add("");
    lines.add("All that this file uses of the game, and the plugin's methods that lead there:");
    int width = reasons.keySet().stream().mapToInt(String::length).max().orElse(0);
    reasons.forEach(
        (call, why) -> lines.add("  " + call + " ".repeat(width + 2 - call.length()) + list(why)));
    if (reasons.keySet().stream().anyMatch(call -> call.startsWith(GAME + ".kickturn."))) {
      lines.add("Only Kickturn's simulator has reskate.kickturn, which is used if it is there.");
    }
    return lines;
  }

  private Set<String> nearestOwnCallers(MethodReference method) {
    Set<String> found = new HashSet<>();
    Set<MethodReference> seen = new HashSet<>(List.of(method));
    Deque<MethodReference> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      MethodReference next = pending.remove();
      String owner = next.getClassName();
      if (next.equals(Launcher.MAIN)) {
        found.add("(on starting)");
      } else if (analysis.originOf(owner) == Origin.OWN && !JavaNames.isLambda(owner)) {
        found.add(JavaNames.of(next));
      } else {
        causesOf(next).stream().filter(seen::add).forEach(pending::add);
      }
    }
    return found;
  }

  /** A lambda runs for the sake of the code that made it, whoever calls it in the end. */
  private List<MethodReference> causesOf(MethodReference method) {
    if (!JavaNames.isLambda(method.getClassName()) || method.getName().equals("<init>")) {
      return analysis.callersOf(method);
    }
    return analysis.type(method.getClassName()).getMethods().stream()
        .filter(it -> it.getName().equals("<init>"))
        .map(MethodReader::getReference)
        .toList();
  }

  private static String list(Set<String> names) {
    int more = names.size() - MOST_SHOWN;
    return String.join(", ", names.stream().limit(MOST_SHOWN).toList())
        + (more > 0 ? " and " + more + " more" : "");
  }

  /** Such as {@code reskate.log} or {@code reskate.on("tick")}. */
  private static Set<String> callsIn(List<Statement> statements) {
    Set<String> calls = new HashSet<>();
    new Rewriter() {
      @Override
      public Expression expression(Expression expression) {
        String path = pathOf(expression);
        if (expression instanceof Expression.Call call
            && (GAME + ".on").equals(pathOf(call.function()))
            && call.arguments().get(0) instanceof Expression.Literal event) {
          calls.add(GAME + ".on(" + event.text() + ")");
          expressions(call.arguments());
        } else if (expression instanceof Expression.Binary both
            && both.operator().equals("and")
            && isWithin(pathOf(both.right()), pathOf(both.left()))) {
          expression(both.right()); // The left only asks whether its table is there.
        } else if (path != null) {
          calls.add(path);
        } else {
          expression.withParts(this);
        }
        return expression;
      }
    }.block(statements);
    return calls;
  }

  private static boolean isWithin(@Nullable String member, @Nullable String table) {
    return member != null && table != null && member.startsWith(table);
  }

  private static @Nullable String pathOf(Expression expression) {
    if (expression instanceof Expression.Field field && field.key() instanceof Name.Fixed key) {
      String table = pathOf(field.object());
      return table == null ? null : table + "." + key.text();
    } else if (expression instanceof Expression.Index index
        && index.key() instanceof Expression.Literal key) {
      String table = pathOf(index.object());
      return table == null ? null : table + "[" + key.text() + "]";
    }
    return expression instanceof Expression.Variable variable
            && variable.name().equals(new Name.Fixed(GAME))
        ? GAME
        : null;
  }
}
