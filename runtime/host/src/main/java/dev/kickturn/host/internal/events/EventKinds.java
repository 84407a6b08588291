package dev.kickturn.host.internal.events;

import dev.kickturn.Pop;
import dev.kickturn.Stance;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.Host;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.skater.SimulatedSkater;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The kinds of event: the skater's, the plugins' and each slice's. Each is told by a key of its
 * own, and may take some further keys.
 */
public final class EventKinds {
  private record Kind(
      String key, List<String> extras, Function<YamlMap, Consumer<Simulation>> reader) {}

  private static final List<Kind> KINDS =
      withThoseOfSlices(
          new Kind("trick", List.of("air", "pop", "bail"), EventKinds::trick),
          plain("grind", EventKinds::grind),
          plain("bail", EventKinds::bail),
          plain("speed", EventKinds::speed),
          plain("switch", EventKinds::rideSwitch),
          plain("stance", EventKinds::stance),
          plain("throwdown", EventKinds::throwdown),
          plain("unload", value -> onPlugin(value, Host::unload)),
          plain("reload", value -> onPlugin(value, Host::reload)));

  private EventKinds() {}

  /** Every key that some event may have. */
  public static List<String> keys() {
    return Stream.concat(Stream.of("at"), KINDS.stream().flatMap(EventKinds::keysOf))
        .distinct()
        .toList();
  }

  public static Consumer<Simulation> action(YamlMap event) {
    Kind kind =
        KINDS.stream()
            .filter(candidate -> event.has(candidate.key()))
            .findFirst()
            .orElseThrow(
                () ->
                    event.fault(
                        "an event needs one of "
                            + String.join(", ", KINDS.stream().map(Kind::key).toList())));
    for (String key : keys()) {
      if (event.has(key) && !key.equals("at") && keysOf(kind).noneMatch(key::equals)) {
        throw event
            .required(key)
            .fault("\"%s\" does not go with \"%s\" in one event".formatted(key, kind.key()));
      }
    }
    return kind.reader().apply(event);
  }

  /** A trick's seconds of air, given as such or as a pop. */
  public static double air(YamlMap event) {
    if (event.has("air") && event.has("pop")) {
      throw event.fault("give a trick either \"air\" or \"pop\", not both");
    }
    if (event.has("air")) {
      return moveSeconds(event.required("air"));
    }
    return SimulatedSkater.airFor(
        event.has("pop") ? event.required("pop").asChoice(Pop.class) : Pop.MID);
  }

  private static Consumer<Simulation> trick(YamlMap event) {
    YamlValue name = event.required("trick");
    String trick = name.asText().strip();
    TrickNames.fault(trick)
        .ifPresent(
            fault -> {
              throw name.fault(fault);
            });
    double air = air(event);
    return event.has("bail") && event.required("bail").asBoolean()
        ? simulation -> simulation.skater().jumpAndBail(trick, air)
        : simulation -> simulation.skater().jump(trick, air);
  }

  private static Consumer<Simulation> grind(YamlValue value) {
    double seconds = moveSeconds(value);
    return simulation -> simulation.skater().grind(seconds);
  }

  private static Consumer<Simulation> bail(YamlValue value) {
    return value.asBoolean() ? simulation -> simulation.skater().bail() : simulation -> {};
  }

  private static Consumer<Simulation> speed(YamlValue value) {
    double speed = value.asNumber(0, SimulatedSkater.TOP_SPEED);
    return simulation -> simulation.skater().setSpeed(speed);
  }

  private static Consumer<Simulation> rideSwitch(YamlValue value) {
    boolean switched = value.asBoolean();
    return simulation -> simulation.skater().setSwitched(switched);
  }

  private static Consumer<Simulation> stance(YamlValue value) {
    Stance stance = value.asChoice(Stance.class);
    return simulation -> simulation.skater().setStance(stance);
  }

  private static List<Kind> withThoseOfSlices(Kind... own) {
    List<Kind> kinds = new ArrayList<>(List.of(own));
    for (Slice slice : Slice.all()) {
      for (ScenarioKey key : slice.scenarioKeys()) {
        kinds.add(
            new Kind(
                key.key(),
                key.extras(),
                event -> onSlice(slice.getClass(), key.reader().apply(event))));
      }
    }
    return List.copyOf(kinds);
  }

  private static Consumer<Simulation> onSlice(Class<? extends Slice> type, Consumer<Slice> action) {
    return simulation -> action.accept(simulation.host().driver(type));
  }

  private static Consumer<Simulation> throwdown(YamlValue value) {
    double seconds = value.asNumber(0.001, 24 * 60 * 60);
    return simulation -> simulation.throwdown(seconds);
  }

  /** A plugin is named by its id, or by the part after its owner. */
  private static Consumer<Simulation> onPlugin(YamlValue value, BiConsumer<Host, String> action) {
    String name = value.asText().strip().toLowerCase(Locale.ROOT);
    return simulation -> {
      List<String> ids = simulation.host().plugins();
      List<String> matches =
          ids.stream()
              .filter(id -> ("-" + id.toLowerCase(Locale.ROOT)).endsWith("-" + name))
              .toList();
      if (matches.size() != 1) {
        throw value.fault(
            "%s must name one of the plugins: %s"
                .formatted(Text.quote(value.asText()), String.join(", ", ids)));
      }
      action.accept(simulation.host(), matches.get(0));
    };
  }

  private static double moveSeconds(YamlValue value) {
    return value.asNumber(SimulatedSkater.SHORTEST_MOVE, SimulatedSkater.LONGEST_MOVE);
  }

  private static Kind plain(String key, Function<YamlValue, Consumer<Simulation>> reader) {
    return new Kind(key, List.of(), event -> reader.apply(event.required(key)));
  }

  private static Stream<String> keysOf(Kind kind) {
    return Stream.concat(Stream.of(kind.key()), kind.extras().stream());
  }
}
