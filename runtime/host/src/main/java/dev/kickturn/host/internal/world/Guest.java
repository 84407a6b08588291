package dev.kickturn.host.internal.world;

import dev.kickturn.Outcome;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Callback;
import org.jspecify.annotations.Nullable;

/** A plugin as the slices see it. A reloaded plugin is another guest with the same id. */
public interface Guest {
  String id();

  boolean isRunning();

  World world();

  GameBuild build();

  PluginFiles files();

  SavedData data();

  /** Shared by all guests with this id. */
  Meter meter();

  Functions functions();

  BackgroundReads reads();

  /** The plugin's one count of calls a second under this name. */
  FixedWindow window(String name);

  /** Adds something to do in a phase of each update, while it runs. */
  void during(Phase phase, Runnable action);

  /** Adds something to do when it stops, such as letting go of what it holds. */
  void whenStopped(Runnable action);

  /** Only for the world. */
  void update(Phase phase);

  /** Whether it has a handler for an event. */
  boolean hears(String event);

  /** Calls each of its handlers for an event. One's error spares the rest. */
  void fire(String event, @Nullable Object... arguments);

  /** Such as {@code a timer from Stylish.java:12}, for what it hands over in the present call. */
  String nameOfCaller(String kind);

  /** Says that it is binding an action, and gives what sets that action off. */
  Runnable bindAction(String action);

  /**
   * Runs one of its functions unless it has stopped. An error is reported and counts as a strike.
   *
   * @param kind such as {@code a timer}, which is also its name if the plugin has given it none
   */
  void call(String kind, Callback callback, @Nullable Object... arguments);

  default void report(Happening happening) {
    world().journal().add(happening);
  }

  /** Reports what it has done to the game, in words that read on from its id. */
  default void did(String what) {
    report(new Happenings.Acted(id(), what));
  }

  /** Counts a call against the budget that {@code play} shares with the other control calls. */
  default Outcome spendControlCall() {
    int most = build() == GameBuild.NEWEST ? Limits.NEWEST_CONTROL_CALLS : Limits.CONTROL_CALLS;
    return meter().note(Budget.PLAYS, window("control").count()) > most
        ? Outcome.refused("asked more than " + most + " times in a second")
        : Outcome.done();
  }
}
