package dev.kickturn.testing;

import dev.kickturn.Clip;
import dev.kickturn.Joint;
import dev.kickturn.Pop;
import dev.kickturn.SkaterState;
import dev.kickturn.Stance;
import dev.kickturn.Vector;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.PluginStuckException;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.drivers.Stubs;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.slices.MenuSlice;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Times;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.report.Widget;
import dev.kickturn.host.skater.SimulatedSkater;
import dev.kickturn.internal.Limits;
import dev.kickturn.layers.Layer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The plugin under test in the host, at 60 updates a second. Time passes only when the test makes
 * it, and is in seconds. Every failed assertion prints a timeline of what did happen.
 *
 * <p>The plugin runs on another thread while the test waits. If a handler has not returned after 5
 * seconds and no debugger is loaded, the method throws {@link
 * dev.kickturn.host.PluginStuckException}.
 */
public final class Playtest {
  private static final double LONGEST_WAIT = 24 * 60 * 60;

  /** The game knows that a jump is over at its third update on the ground. */
  private static final int UPDATES_TO_LAND = 3;

  /** A page is built every 0.1 s, and appears one update after the plugin's start. */
  private static final double PAGE_SECONDS = 0.12;

  private final Simulation simulation = new Simulation(Simulation.DEFAULT_RATE);
  private final Watchdog watchdog = new Watchdog(PluginStuckException::new);
  private final History history = new History();
  private final Verdict verdict = new Verdict(history);
  private final String id;

  Playtest(PluginSource plugin) {
    try {
      id = watchdog.watch(() -> simulation.host().load(plugin));
    } catch (RuntimeException e) {
      watchdog.close();
      throw e;
    }
    catchUp();
  }

  /** Does a trick at mid pop; see {@link #trick(String, double)}. */
  public void trick(String trick) {
    trick(trick, Pop.MID);
  }

  /** Does a trick that the game measures as this pop; see {@link #trick(String, double)}. */
  public void trick(String trick, Pop pop) {
    trick(trick, SimulatedSkater.airFor(pop));
  }

  /** Does a trick, and runs until the skater has landed and any replacement has faded out. */
  public void trick(String trick, double air) {
    takeOff(trick, air);
    rideAway();
  }

  /** Starts a trick and runs only its first update, so that the test can act in mid-air. */
  public void takeOff(String trick, double air) {
    simulation.skater().jump(trick, air);
    step();
  }

  /** Runs until the skater rides again and any replacement has faded out. */
  public void rideAway() {
    while (simulation.skater().state() != SkaterState.RIDING) {
      step();
    }
    for (int i = 0; i < UPDATES_TO_LAND || drawn().filter(Drawn::replacesTrick).isPresent(); i++) {
      step();
    }
  }

  /** Makes the skater bail, and runs one update. He lies for 1.5 seconds. */
  public void bail() {
    simulation.skater().bail();
    step();
  }

  /** Starts a grind, and runs one update. */
  public void grind(double seconds) {
    simulation.skater().grind(seconds);
    step();
  }

  /**
   * Presses a combination such as {@code "Ctrl+R"}, and runs two updates: the one that calls the
   * handlers, and the first that draws what they asked for.
   */
  public void press(String combo) {
    simulation.host().press(combo);
    step(2);
  }

  /** Presses a key or button such as {@code "Shift"} or {@code "Pad.LB"}, and keeps it down. */
  public void hold(String key) {
    simulation.host().hold(key);
    step();
  }

  /** Lets a held key or button go. */
  public void release(String key) {
    simulation.host().release(key);
    step();
  }

  /** Moves the gamepad's sticks, each axis from -1 to 1. */
  public void moveSticks(double leftX, double leftY, double rightX, double rightY) {
    simulation.host().moveSticks(leftX, leftY, rightX, rightY);
    step();
  }

  /**
   * Types a console command, and fails if no plugin has it. Runs two updates, as {@link #press}
   * does.
   */
  public void type(String line) {
    act(() -> simulation.host().type(line));
  }

  /** Clicks the button or toggle with this id or label, and fails if the menu page has none. */
  public void click(String widget) {
    act(() -> simulation.host().click(widget));
  }

  /** Sets a toggle to a boolean, a slider to a number, or a dropdown to one of its labels. */
  public void set(String widget, Object value) {
    act(() -> simulation.host().set(widget, value.toString()));
  }

  /** The plugin's page after a fresh build. Pages are built from then on, and keys still work. */
  public List<Widget> page() {
    driver(MenuSlice.class).look();
    waitSeconds(PAGE_SECONDS);
    return simulation.host().page(id);
  }

  /** Sets the skater's metres a second. They start at 5, and at 0 he stands. */
  public void speed(double metresASecond) {
    simulation.skater().setSpeed(metresASecond);
    step();
  }

  /** Sets the skater's stance, and whether he rides switch. He starts goofy. */
  public void stance(Stance stance, boolean switched) {
    simulation.skater().setStance(stance);
    simulation.skater().setSwitched(switched);
    step();
  }

  /** Does a trick that ends in a bail, and runs until he rides again. */
  public void slam(String trick, double air) {
    simulation.skater().jumpAndBail(trick, air);
    step();
    rideAway();
  }

  /** Leaves the level, if one was loaded, and loads this one. */
  public void loadLevel(String name) {
    simulation.host().loadLevel(name);
    step();
  }

  /**
   * The plugin's storage, whose numbers are Doubles. It may be changed, and outlasts {@link
   * #reload}.
   */
  public Map<String, Object> storage() {
    return simulation.host().storage(id);
  }

  /** The files that the plugin has saved, by path. */
  public Map<String, byte[]> savedFiles() {
    return simulation.host().savedFiles(id);
  }

  /** Restarts the plugin as in the oldest builds of the game, which lack some calls. */
  public void reloadInOlderGame() {
    reloadIn(GameBuild.OLDER);
  }

  /** Restarts the plugin in another build of the game. */
  public void reloadIn(GameBuild build) {
    simulation.host().setGame(build);
    reload();
  }

  /**
   * Restarts the plugin in a game that lacks these functions, such as {@code "skater.pose"}, or
   * {@link Stubs#PLACE}.
   */
  public void reloadWithout(String... functions) {
    Arrays.stream(functions).forEach(stubs()::remove);
    reload();
  }

  /** Answers and watches the calls that are not simulated, and sends any event. */
  public Stubs stubs() {
    return driver(Stubs.class);
  }

  /**
   * What drives and watches a part of the simulated game. What it is told happens when time passes.
   *
   * @param type an interface from {@link dev.kickturn.host.drivers}
   */
  public <T> T driver(Class<T> type) {
    return simulation.host().driver(type);
  }

  /** The toasts that have been shown. */
  public List<String> toasts() {
    return history.all(Happenings.Toasted.class).stream().map(Happenings.Toasted::text).toList();
  }

  /** The texts that the plugin drew on the screen in the last update. */
  public List<String> hud() {
    return history.all(Happenings.HudChanged.class).stream()
        .filter(it -> isRunning() && it.who().equals(id))
        .reduce((earlier, later) -> later)
        .map(Happenings.HudChanged::texts)
        .orElse(List.of());
  }

  /** Starts a throwdown that lasts this long, and runs its first update. */
  public void throwdown(double seconds) {
    simulation.throwdown(Limits.checkRange("seconds", seconds, 0.001, LONGEST_WAIT));
    step();
  }

  /** Lets time pass, from 0 seconds to a day. */
  public void waitSeconds(double seconds) {
    step(simulation.updatesIn(Limits.checkRange("seconds", seconds, 0, LONGEST_WAIT)));
  }

  /** Switches the plugin off, and runs one update. */
  public void unload() {
    drive(() -> simulation.host().unload(id));
    step();
  }

  /** Restarts the plugin with fresh classes, as the game does when its files change. */
  public void reload() {
    drive(() -> simulation.host().reload(id));
    catchUp();
  }

  /**
   * Loads another plugin's jar, zip or mod folder beside this one, to test how the two get along.
   */
  public void loadAlso(Path plugin) {
    drive(() -> simulation.host().load(PluginSource.of(plugin)));
    catchUp();
  }

  /** The clip on the skater in the last update, with its time and weight. */
  public Optional<Drawn> drawn() {
    return history.drawn();
  }

  /** A joint's local transform as the last update drew it. The hips are joint 7. */
  public Transform joint(int index) {
    return simulation.host().pose().get(index);
  }

  /** As {@link #joint(int)}. */
  public Transform joint(Joint joint) {
    return joint(joint.number());
  }

  /** Where the last update drew a joint, in the world. */
  public Vector positionOf(Joint joint) {
    Vector3 at = SkaterRig.skeleton().world(simulation.host().pose(), joint.number()).position();
    return new Vector(at.x(), at.y(), at.z());
  }

  /** The animator's tracks in the last update, with their times and weights. */
  public List<DrawnLayer> layers() {
    return history.layers();
  }

  /** The name of each layer that has been drawn, once for each time that it started. */
  public List<String> playedLayers() {
    return history.playedLayers();
  }

  /** The name of each clip that has been drawn, once for each time that it started. */
  public List<String> played() {
    return history.played();
  }

  /** The lines logged so far, at all levels. */
  public List<String> log() {
    return history.all(Happening.Logged.class).stream().map(Happening.Logged::text).toList();
  }

  /** The game's reason for each call that it has turned down. */
  public List<String> refusals() {
    return history.all(Happening.Refused.class).stream().map(Happening.Refused::why).toList();
  }

  /** Every update so far. */
  public List<Update> updates() {
    return history.updates();
  }

  /** What has happened so far, for a person to read. */
  public String timeline() {
    return history.timeline();
  }

  /** Whether the plugin is neither unloaded nor stopped for its errors. */
  public boolean isRunning() {
    return simulation.host().isRunning(id);
  }

  /** Asserts that this clip is on the skater now. */
  public void assertPlaying(Clip clip) {
    String found = drawn().map(Drawn::clip).orElse("no clip");
    history.expect(found.equals(clip.name()), clip.name() + " to be playing", found);
  }

  /** Asserts that this layer is on the skater now, alone or with others. */
  public void assertPlaying(Layer layer) {
    List<String> found = layers().stream().map(DrawnLayer::layer).toList();
    history.expect(found.contains(layer.name()), layer.name() + " to be playing", found);
  }

  /**
   * Asserts that these layers have been drawn since the test began, in this order, and no other.
   */
  public void assertPlayed(Layer first, Layer... more) {
    List<String> names = Stream.concat(Stream.of(first), Stream.of(more)).map(Layer::name).toList();
    history.expect(
        playedLayers().equals(names), "the layers played to be " + names, playedLayers());
  }

  /** Asserts that the skater shows no clip and no layer now. */
  public void assertNothingPlaying() {
    history.expect(
        layers().isEmpty(),
        "no layer to be playing",
        layers().stream().map(DrawnLayer::layer).toList());
    history.expect(drawn().isEmpty(), "no clip to be playing", drawn().map(Drawn::clip).orElse(""));
  }

  /** Asserts that these clips have been drawn since the test began, in this order, and no other. */
  public void assertPlayed(Clip... clips) {
    List<String> names = Arrays.stream(clips).map(Clip::name).toList();
    history.expect(played().equals(names), "the clips played to be " + names, played());
  }

  /** Asserts that no clip and no layer has been drawn since the test began. */
  public void assertNothingPlayed() {
    history.expect(playedLayers().isEmpty(), "no layer to have played", playedLayers());
    assertPlayed();
  }

  /** Asserts that some logged line contains this text. */
  public void assertLogged(String text) {
    expectAmong(log(), "a log line", text);
  }

  /** Asserts that the game turned some call down for a reason that contains this text. */
  public void assertRefused(String why) {
    expectAmong(refusals(), "a refusal", why);
  }

  /**
   * Asserts that the plugin left an error uncaught whose class, message or place contains this
   * text. Such errors then do not fail the test.
   */
  public void assertFailed(String text) {
    List<Happening.Failed> failures = history.all(Happening.Failed.class);
    expectAmong(failures.stream().map(Happening.Failed::error).toList(), "an uncaught error", text);
    verdict.expectError(text);
  }

  /**
   * How long the plugin's handlers would have taken in the game so far, by estimate. Only a run on
   * Luau measures that.
   */
  public Times times() {
    return simulation.host().times(id);
  }

  /** Unloads the plugins, and fails for an error that the test did not expect or a broken limit. */
  void finish() {
    if (watchdog.hasGivenUp()) {
      return; // That has failed the test already.
    }
    try (watchdog) {
      drive(simulation::close);
    }
    catchUp();
    verdict.checkErrors();
  }

  /** Warns of each time limit that the plugin is near or over, or else fails for it. */
  void checkTimes(boolean failIfSlow) {
    if (!watchdog.hasGivenUp()) {
      verdict.checkTimes(id, times(), failIfSlow);
    }
  }

  private void expectAmong(List<String> found, String kind, String text) {
    history.expect(
        found.stream().anyMatch(line -> line.contains(text)),
        kind + " with " + Text.quote(text),
        found.isEmpty() ? "none" : "only " + Text.count(found.size(), "other"));
  }

  private void act(Runnable gesture) {
    int missed = history.all(Happenings.Missed.class).size();
    gesture.run();
    step();
    List<Happenings.Missed> all = history.all(Happenings.Missed.class);
    if (all.size() > missed) {
      throw history.failure(
          "The game "
              + all.get(missed).what()
              + ". The page has "
              + simulation.host().page(id)
              + ".",
          null);
    }
    step();
  }

  private void step() {
    step(1);
  }

  private void step(long updates) {
    drive(
        () -> {
          for (long i = 0; i < updates; i++) {
            history.add(simulation.step());
          }
        });
  }

  /** For all that runs a plugin's code. */
  private void drive(Runnable work) {
    watchdog.watch(
        () -> {
          work.run();
          return true;
        });
  }

  private void catchUp() {
    history.add(simulation.now(), simulation.host().drainHappenings());
  }
}
