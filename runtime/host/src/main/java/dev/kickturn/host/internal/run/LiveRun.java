package dev.kickturn.host.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.SkaterState;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.yaml.GeneratedYaml;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.Host;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.PluginStuckException;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.events.EventKinds;
import dev.kickturn.host.internal.world.SavedData;
import dev.kickturn.host.report.Update;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run whose events come one by one, while it is played. It starts from nothing but what a
 * scenario can say, and reads each event as a scenario's, so its scenario gives the same trace.
 *
 * <p>Whatever calls a plugin throws {@link PluginStuckException} if that never returns. The run is
 * over then, but still gives its scenario and the {@link #next} start.
 */
public final class LiveRun implements AutoCloseable {
  /** The events whose effect lasts until the next of their kind. */
  private static final List<String> LASTING = List.of("speed", "switch", "menu", "sticks");

  private static final List<String> MOVES = List.of("trick", "grind", "bail");

  /** Updates on the ground before a move is done again, for plugins to get ready. */
  private static final int RUN_UP = 15;

  private final Simulation simulation = new Simulation(Simulation.DEFAULT_RATE);
  private final Watchdog watchdog = new Watchdog(PluginStuckException::new);
  private final Recording recording = new Recording();
  private final Map<String, Map<String, Object>> lasting = new LinkedHashMap<>();
  private final Start start;
  private @Nullable Map<String, Object> move;
  private long moveUpdate;
  private double landing;
  private long updates;

  public LiveRun(Start start) {
    this.start = start;
    Host host = simulation.host();
    simulation.skater().setStance(start.stance());
    host.setClockAtStart(start.clock());
    start
        .saved()
        .forEach(
            (id, data) -> {
              host.storage(id).putAll(data.storage());
              host.savedFiles(id).putAll(data.files());
            });
  }

  /**
   * Loads the plugins, and runs the first update, or all up to the middle of the start's move.
   *
   * @throws InvalidInputException if one is no plugin
   */
  public List<Update> begin(List<PluginSource> plugins) {
    watchdog.watch(() -> plugins.stream().map(simulation.host()::load).toList());
    start.events().forEach(this::act);
    Start.Move resumed = start.move();
    if (resumed == null) {
      return step(1);
    }
    List<Update> done = new ArrayList<>(step(resumed.before()));
    act(resumed.event());
    done.addAll(step(resumed.after()));
    return done;
  }

  /** Only to be read. */
  public Simulation simulation() {
    return simulation;
  }

  /** What the game's clock read at the first update, in seconds. */
  public double clockAtStart() {
    return start.clock();
  }

  public boolean isStuck() {
    return watchdog.hasGivenUp();
  }

  /**
   * Does a scenario's event, which has no {@code at}, before the next update.
   *
   * @throws InvalidInputException if a scenario could not have it here
   */
  public void act(Map<String, Object> event) {
    byte[] yaml = GeneratedYaml.write(event).getBytes(UTF_8);
    YamlMap fields = YamlValue.parse("the event", yaml).asMap().allowOnly(EventKinds.keys());
    Consumer<Simulation> action = EventKinds.action(fields);
    double now = Recording.timeOf(updates);
    if (fields.has("at")) {
      throw fields.fault("an event happens now, so it has no \"at\"");
    }
    if (fields.has("trick") && now < landing) {
      throw fields.fault("the last trick is not over yet");
    }
    watchdog.watch(
        () -> {
          action.accept(simulation);
          return event;
        });
    recording.add(updates, event, yaml.length);
    LASTING.stream().filter(fields::has).forEach(kind -> lasting.put(kind, event));
    if (MOVES.stream().anyMatch(fields::has)) {
      move = event;
      moveUpdate = updates;
    }
    if (fields.has("trick")) {
      landing = now + EventKinds.air(fields);
    }
  }

  public List<Update> step(long count) {
    List<Update> done = new ArrayList<>();
    while (done.size() < count) {
      updates++; // One that gets stuck belongs in the scenario too.
      done.add(watchdog.watch(simulation::step));
    }
    return done;
  }

  /** The text of a scenario file. */
  public String scenario() {
    return recording.scenario(start, simulation.host().plugins(), Math.max(1, updates));
  }

  /** Whether more was done than a scenario can hold, so that it ends early. */
  public boolean isCutShort() {
    return recording.kept(updates) < updates;
  }

  /**
   * The start of a run that goes on from the last update. Close this one first, since a plugin may
   * save something as it unloads.
   *
   * @param inMove whether a jump, grind or bail that is under way is done again, up to that moment
   */
  public Start next(boolean inMove) {
    Host host = simulation.host();
    Map<String, SavedData> saved = new TreeMap<>(start.saved());
    for (String id : host.plugins()) {
      saved.put(
          id, new SavedData(new TreeMap<>(host.storage(id)), new TreeMap<>(host.savedFiles(id))));
    }
    long from = start.updates() + Math.max(0, updates - 1);
    Start.Move resumed = null;
    if (inMove
        && move != null
        && moveUpdate < updates
        && simulation.skater().state() != SkaterState.RIDING) {
      long before = Math.min(RUN_UP, start.updates() + moveUpdate);
      from = start.updates() + moveUpdate - before;
      resumed = new Start.Move(move, before, updates - moveUpdate);
    }
    return new Start(
        from, simulation.skater().stance(), saved, List.copyOf(lasting.values()), resumed);
  }

  /** Unloads the plugins, unless one is stuck. */
  @Override
  public void close() {
    try (watchdog) {
      if (!isStuck()) {
        watchdog.watch(
            () -> {
              simulation.close();
              return simulation;
            });
      }
    }
  }
}
