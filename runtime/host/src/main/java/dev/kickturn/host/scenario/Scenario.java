package dev.kickturn.host.scenario;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.host.Host;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.PluginStuckException;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.report.Timeline;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Summary;
import dev.kickturn.host.report.Update;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A scenario that has been read and checked. It can be played any number of times. */
public final class Scenario {
  private static final int MAX_FILE_BYTES = 1024 * 1024;

  private final double seconds;
  private final double rate;
  private final Setup setup;
  private final List<Event> events;

  /** Is shown each update of a run, on the run's own thread, while the caller waits. */
  public interface Observer {
    /**
     * Called once the plugins have loaded, before the first update.
     *
     * @param plugins their ids, in the order that they were given
     */
    default void begin(Scenario scenario, Host host, List<String> plugins) {}

    void accept(Update update);

    /** Called last, with what happened as the plugins unloaded. */
    default void end(List<Happening> happenings) {}
  }

  /** The events are in the order of their times. */
  Scenario(double seconds, double rate, Setup setup, List<Event> events) {
    this.setup = setup;
    this.seconds = seconds;
    this.rate = rate;
    this.events = events;
  }

  /**
   * Reads a scenario file.
   *
   * @throws InvalidInputException with the line at fault
   */
  public static Scenario read(Path file) {
    String name = file.toString();
    return ScenarioReader.read(name, InputFiles.read(name, file, MAX_FILE_BYTES));
  }

  public double seconds() {
    return seconds;
  }

  /** Updates a second. */
  public double rate() {
    return rate;
  }

  /**
   * Loads the plugins in the order given, plays the scenario and unloads them.
   *
   * @throws InvalidInputException if a plugin cannot be loaded, or an event names an unknown one
   * @throws PluginStuckException if a plugin's code on the JVM has not returned after 5 seconds,
   *     and the JVM has no debugger loaded
   */
  public Summary play(List<PluginSource> plugins, Observer observer) {
    try (Watchdog watchdog = new Watchdog(PluginStuckException::new)) {
      return watchdog.watch(() -> run(plugins, observer));
    }
  }

  private Summary run(List<PluginSource> plugins, Observer observer) {
    Timeline timeline = new Timeline();
    Simulation simulation = new Simulation(rate);
    try (simulation) {
      setup.applyTo(simulation);
      Host host = simulation.host();
      List<String> ids = plugins.stream().map(host::load).toList();
      setup.checkSavedAgainst(ids);
      observer.begin(this, host, ids);
      Deque<Event> pending = new ArrayDeque<>(events);
      long updates = Math.max(1, simulation.updatesIn(seconds));
      for (long index = 0; index < updates; index++) {
        boolean last = index == updates - 1;
        while (!pending.isEmpty() && (last || simulation.updatesIn(pending.peek().at()) <= index)) {
          pending.remove().action().accept(simulation);
        }
        Update update = simulation.step();
        Watchdog.checkNotGivenUp();
        timeline.add(update);
        observer.accept(update);
      }
    }
    List<Happening> atEnd = simulation.host().drainHappenings();
    timeline.add(seconds, atEnd);
    simulation.host().plugins().forEach(id -> timeline.add(id, simulation.host().times(id)));
    observer.end(atEnd);
    return timeline;
  }
}
