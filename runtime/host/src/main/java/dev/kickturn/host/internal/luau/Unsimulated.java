package dev.kickturn.host.internal.luau;

import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.calls.CallShape;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a script gets for the parts of {@code reskate} that have no declaration. Each is reported
 * once. A declared call or event never comes here, whatever these lists say.
 */
final class Unsimulated {
  private static final int MOST_REPORTS = 200;
  private static final int LONGEST_NAME = 100;

  /** Tables whose functions are not all known. Any name in one of them is taken for a function. */
  private static final Set<String> TABLES =
      Set.of(
          """
          ai audio board camera capture chat console files game hud menu mods music net outfit
          overlay progression replay room server session settings skater storage throwdowns trainer
          travel ui variants voice world"""
              .split("\\s+"));

  /** Only an older game lacks these, which is no gap in the simulation. */
  private static final Set<String> DECLARED =
      CallShape.all().stream().map(CallShape::name).collect(Collectors.toSet());

  private final Consumer<String> reporter;
  private final Set<String> reported = new HashSet<>();

  Unsimulated(Consumer<String> reporter) {
    this.reporter = reporter;
  }

  /** The type of what a script finds at this path: a table, a function, or null for nil. */
  @Nullable String standInFor(String path) {
    int dot = path.indexOf('.');
    if (TABLES.contains(dot < 0 ? path : path.substring(0, dot))) {
      return dot < 0 ? "table" : "function";
    }
    if (!DECLARED.contains(path)) {
      report(path);
    }
    return null;
  }

  /** What a function that stands in returns. */
  @Nullable Object call(String path) {
    report(path);
    return null;
  }

  /** Raises as the game does for an event that it does not have. */
  static IllegalArgumentException unknownEvent(String event, Set<String> known) {
    return new IllegalArgumentException(
        "on: there is no event "
            + Text.quote(event)
            + "."
            + Spelling.didYouMean(event, new TreeSet<>(known)));
  }

  private void report(String name) {
    if (reported.size() < MOST_REPORTS && reported.add(name)) {
      reporter.accept("reskate." + Text.cut(Utf8.readable(name), LONGEST_NAME));
    }
  }
}
