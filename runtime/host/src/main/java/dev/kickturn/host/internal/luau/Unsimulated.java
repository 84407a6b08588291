package dev.kickturn.host.internal.luau;

import dev.kickturn.formats.Spelling;
import dev.kickturn.formats.Text;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Permissions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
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

  private static final Set<String> OTHER_FUNCTIONS = Set.of("input.key", "input.gamepad");

  /** Nil is the game's word for missing data, but these calls never give it. */
  private static final Map<String, Object> ANSWERS =
      Map.of(
          "input.key",
          false,
          "skater.state",
          "none",
          "storage.add",
          0,
          "storage.keys",
          List.of(),
          "throwdowns.state",
          Map.of());

  /** Each with its permission, or none. */
  private static final Map<String, String> EVENTS =
      Map.ofEntries(
          Map.entry("level_loaded", ""),
          Map.entry("level_unloading", ""),
          Map.entry("skater_state", "events.skater"),
          Map.entry("launch", "events.skater"),
          Map.entry("board_landed", "events.skater"),
          Map.entry("bail", "events.skater"),
          Map.entry("trick_started", "events.tricks"),
          Map.entry("trick_landed", "events.tricks"),
          Map.entry("line_broken", "events.tricks"),
          Map.entry("throwdown", "throwdowns"),
          Map.entry("draw", "overlay"));

  private final Permissions permissions;
  private final Consumer<String> reporter;
  private final Set<String> reported = new HashSet<>();

  Unsimulated(Permissions permissions, Consumer<String> reporter) {
    this.permissions = permissions;
    this.reporter = reporter;
  }

  /** The type of what a script finds at this path: a table, a function, or null for nil. */
  @Nullable String standInFor(String path) {
    int dot = path.indexOf('.');
    if (TABLES.contains(dot < 0 ? path : path.substring(0, dot))) {
      return dot < 0 ? "table" : "function";
    }
    if (OTHER_FUNCTIONS.contains(path)) {
      return "function";
    }
    report(path);
    return null;
  }

  /** What a function that stands in returns. */
  @Nullable Object call(String path) {
    report(path);
    return ANSWERS.get(path);
  }

  /** Accepts a handler that will never run, or raises as the game would. */
  void on(String event, @Nullable Object handler, Set<String> simulated) {
    String title = Arguments.eventTitle(event);
    String permission = EVENTS.get(event);
    if (permission == null) {
      Set<String> known = new TreeSet<>(simulated);
      known.addAll(EVENTS.keySet());
      throw new IllegalArgumentException(
          "on: there is no event " + Text.quote(event) + "." + Spelling.didYouMean(event, known));
    }
    if (!permission.isEmpty()) {
      permissions.check(title, permission);
    }
    Values.function(handler, Arguments.place(1, title));
    report(title);
  }

  private void report(String name) {
    if (reported.size() < MOST_REPORTS && reported.add(name)) {
      reporter.accept("reskate." + Text.cut(Utf8.readable(name), LONGEST_NAME));
    }
  }
}
