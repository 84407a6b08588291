package dev.kickturn.testing;

import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.report.Timeline;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** All that a playtest has seen, and failures that tell it. */
final class History {
  static final String HEADING = "What happened:\n";

  private final Timeline timeline = new Timeline();
  private final List<Update> updates = new ArrayList<>();
  private final List<Happening> happenings = new ArrayList<>();
  private final List<String> played = new ArrayList<>();

  private final List<String> playedLayers = new ArrayList<>();

  void add(Update update) {
    Drawn drawn = update.drawn().orElse(null);
    if (drawn != null && !drawn.continues(drawn().orElse(null))) {
      played.add(drawn.clip());
    }
    update.layers().stream()
        .filter(track -> layers().stream().noneMatch(track::continues))
        .forEach(track -> playedLayers.add(track.layer()));
    updates.add(update);
    happenings.addAll(update.happenings());
    update.happenings().stream()
        .filter(Happenings.Warned.class::isInstance)
        .forEach(it -> System.err.println("Warning: the " + it.who() + " " + it.what()));
    timeline.add(update);
  }

  void add(double time, List<Happening> outsideAnyUpdate) {
    happenings.addAll(outsideAnyUpdate);
    timeline.add(time, outsideAnyUpdate);
  }

  Optional<Drawn> drawn() {
    return updates.isEmpty() ? Optional.empty() : updates.get(updates.size() - 1).drawn();
  }

  List<DrawnLayer> layers() {
    return updates.isEmpty() ? List.of() : updates.get(updates.size() - 1).layers();
  }

  List<String> playedLayers() {
    return List.copyOf(playedLayers);
  }

  List<Update> updates() {
    return List.copyOf(updates);
  }

  List<String> played() {
    return List.copyOf(played);
  }

  <H extends Happening> List<H> all(Class<H> kind) {
    return happenings.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The stops that no error led up to, as for a Luau handler that never returns. */
  List<Happening.Stopped> stopsWithoutAnError() {
    List<Happening.Stopped> stops = new ArrayList<>();
    Happening before = null;
    for (Happening happening : happenings) {
      if (happening instanceof Happening.Stopped stop
          && !(before instanceof Happening.Failed && before.who().equals(stop.who()))) {
        stops.add(stop);
      }
      before = happening;
    }
    return stops;
  }

  String timeline() {
    return timeline.toString();
  }

  void expect(boolean holds, String expected, Object found) {
    if (!holds) {
      throw failure("Expected " + expected + ", but found " + found + ".", null);
    }
  }

  AssertionFailedError failure(String message, @Nullable Throwable cause) {
    return new AssertionFailedError(message + "\n" + HEADING + timeline, cause);
  }
}
