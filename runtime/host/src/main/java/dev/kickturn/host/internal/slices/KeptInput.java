package dev.kickturn.host.internal.slices;

import dev.kickturn.Outcome;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What plugins keep from the game. Of keys and of buttons, the last plugin to ask decides. */
final class KeptInput {
  private static final List<String> FLAGS =
      List.of(
          "left_trigger", "right_trigger", "right_stick", "left_stick_click", "right_stick_click");

  private final Map<Guest, Set<String>> controls = new HashMap<>();
  private Optional<Asked<List<Integer>>> keys = Optional.empty();
  private Optional<Asked<Integer>> buttons = Optional.empty();
  private Optional<Asked<Long>> capturedAt = Optional.empty();
  private Optional<Asked<Long>> pausedAt = Optional.empty();

  private record Asked<T>(Guest plugin, T value) {}

  static boolean showsItsView(Guest plugin) {
    return plugin.world().get(CameraSlice.class).shownBy().equals(Optional.of(plugin.id()));
  }

  Set<String> controls() {
    return controls.values().stream()
        .flatMap(Set::stream)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  List<Integer> keys() {
    return keys.map(Asked::value).orElse(List.of());
  }

  int buttons() {
    return buttons.map(Asked::value).orElse(0);
  }

  boolean isCaptured() {
    return capturedAt.filter(it -> isWithin(it, 0.25) && showsItsView(it.plugin())).isPresent();
  }

  boolean isPaused() {
    return pausedAt.filter(it -> isWithin(it, 0.5)).isPresent();
  }

  Outcome capture(Guest plugin, boolean on) {
    if (on && !showsItsView(plugin)) {
      return Outcome.refused("only while the plugin's camera is shown");
    }
    capturedAt = on ? now(plugin) : without(plugin, capturedAt);
    return Outcome.done();
  }

  Outcome hideControls(Guest plugin, Argument given) {
    Set<String> hidden = new HashSet<>(FLAGS);
    hidden.removeIf(name -> !given.field(name).flag());
    given
        .field("left_x")
        .given()
        .map(it -> it.word(List.of("grinding")))
        .ifPresent(any -> hidden.add("left_x"));
    controls.put(plugin, hidden);
    return Outcome.done();
  }

  void hideButtons(Guest plugin, Arguments arguments) {
    arguments.at(1).or(0).number(0, 0xFFFF);
    buttons = Optional.of(new Asked<>(plugin, (int) arguments.at(0).or(0).number(0, 0xFFFF)));
    pausedAt = arguments.at(2).flag() ? now(plugin) : pausedAt;
  }

  void hideKeys(Guest plugin, List<Integer> codes) {
    keys = Optional.of(new Asked<>(plugin, codes));
  }

  void release(Guest plugin) {
    controls.remove(plugin);
    keys = without(plugin, keys);
    buttons = without(plugin, buttons);
    capturedAt = without(plugin, capturedAt);
  }

  private static Optional<Asked<Long>> now(Guest plugin) {
    return Optional.of(new Asked<>(plugin, plugin.world().clock().nanos()));
  }

  private static boolean isWithin(Asked<Long> since, double seconds) {
    return since.plugin().world().clock().secondsSince(since.value()) < seconds;
  }

  private static <T> Optional<Asked<T>> without(Guest plugin, Optional<Asked<T>> asked) {
    return asked.filter(it -> !it.plugin().equals(plugin));
  }
}
