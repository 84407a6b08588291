package dev.kickturn.host;

import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.RunningPlugin;
import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.report.FinishedUpdate;
import dev.kickturn.host.internal.slices.ConsoleSlice;
import dev.kickturn.host.internal.slices.Controls;
import dev.kickturn.host.internal.slices.InputSlice;
import dev.kickturn.host.internal.slices.LevelSlice;
import dev.kickturn.host.internal.slices.MenuSlice;
import dev.kickturn.host.internal.slices.ThrowdownSlice;
import dev.kickturn.host.internal.slices.animation.AnimationSlice;
import dev.kickturn.host.internal.slices.animation.Stage;
import dev.kickturn.host.internal.slices.posing.PoseSlice;
import dev.kickturn.host.internal.world.Meter;
import dev.kickturn.host.internal.world.SavedData;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Times;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.report.Usage;
import dev.kickturn.host.report.Widget;
import dev.kickturn.host.skater.Skater;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Holds several plugins and runs them as the game does. A plugin's exception never leaves this
 * class: it becomes a {@link Happening.Failed} of the next {@link Update}.
 *
 * <p>An update first moves the skater and draws him, and then calls the plugins. So what a plugin
 * asks for shows from the next update on.
 */
public final class Host implements AutoCloseable {
  private final World world;
  private final SortedMap<String, Slot> slots = new TreeMap<>();
  private final Map<String, SavedData> saved = new HashMap<>();
  private final Map<String, Meter> meters = new HashMap<>();
  private Map<String, Object> initialStorage = Map.of();
  private GameBuild build = GameBuild.CURRENT;

  private record Slot(PluginSource source, RunningPlugin plugin) {}

  /** A host with no plugins, whose clock stands at 0. */
  public Host(Skater skater) {
    world = new World(skater);
  }

  /**
   * Starts a plugin: its entry, then its load handlers.
   *
   * @return its id
   * @throws InvalidInputException if the files are no plugin, or one with that id is running
   * @throws LuauUnavailableException if it needs Luau, which cannot run here
   */
  public String load(PluginSource source) {
    LoadedPlugin loaded = source.open();
    if (isRunning(loaded.id())) {
      loaded.close();
      throw new InvalidInputException(
          source.location().toString(),
          "a plugin with the id " + loaded.id() + " is loaded already");
    }
    Meter meter = meters.computeIfAbsent(loaded.id(), first -> new Meter());
    RunningPlugin plugin = new RunningPlugin(loaded, world, savedData(loaded.id()), meter, build);
    slots.put(loaded.id(), new Slot(source, plugin));
    plugin.start();
    return loaded.id();
  }

  /** Runs a plugin's unload handlers and releases all that it holds, unless it has stopped. */
  public void unload(String id) {
    slot(id).plugin().unload();
  }

  /** Unloads a plugin and starts it again from its files, with fresh classes or a fresh VM. */
  public void reload(String id) {
    unload(id);
    load(slot(id).source());
  }

  /** The ids of all plugins that were loaded, running or not, in the order that they tick. */
  public List<String> plugins() {
    return List.copyOf(slots.keySet());
  }

  public boolean isRunning(String id) {
    return slots.containsKey(id) && slot(id).plugin().isRunning();
  }

  /**
   * Presses and releases a combination such as {@code Ctrl+R} in the next update.
   *
   * @throws IllegalArgumentException if the game has no such combination
   */
  public void press(String combo) {
    controls().press(Combo.parse(combo));
  }

  /**
   * Presses one key or button, such as {@code Shift} or {@code Pad.LB}, and keeps it down.
   *
   * @throws IllegalArgumentException if the game has no such key
   */
  public void hold(String key) {
    controls().hold(key);
  }

  /** Lets a held key or button go. */
  public void release(String key) {
    controls().release(key);
  }

  /**
   * Moves the gamepad's sticks, each axis from -1 to 1. The pad is connected from its first use.
   */
  public void moveSticks(double leftX, double leftY, double rightX, double rightY) {
    controls().moveSticks(leftX, leftY, rightX, rightY);
  }

  /** Types a line into the console in the next update. */
  public void type(String line) {
    world.get(ConsoleSlice.class).type(line);
  }

  /**
   * Opens or closes the menu. While it is open, every plugin's page is built ten times a second,
   * and no key sets off an action.
   */
  public void showMenu(boolean open) {
    world.get(MenuSlice.class).setOpen(open);
  }

  /**
   * Clicks the first button or toggle with this id or label in the next update. Pages are built
   * from then on, but keys go on working.
   */
  public void click(String widget) {
    world.get(MenuSlice.class).use(widget, null);
  }

  /** As {@link #click}, but sets a toggle, a slider, or a dropdown by its choice's label. */
  public void set(String widget, String value) {
    world.get(MenuSlice.class).use(widget, value);
  }

  /** A plugin's page as it was last built; empty once the plugin has stopped. */
  public List<Widget> page(String id) {
    return world.get(MenuSlice.class).page(slot(id).plugin().id());
  }

  /** Leaves the level, if one was loaded, and loads this one in the next update. */
  public void loadLevel(String name) {
    world.get(LevelSlice.class).load(name);
  }

  /**
   * A plugin's storage, which outlasts its reloads and may be changed, also before it loads. Each
   * value is a Boolean, Double or String, or a List or Map of such.
   */
  public Map<String, Object> storage(String id) {
    return savedData(id).storage();
  }

  /** The files of a plugin's data folder by path, kept like its {@link #storage}. */
  public Map<String, byte[]> savedFiles(String id) {
    return savedData(id).files();
  }

  /** What a plugin has used of the game's budgets, also after it has stopped. */
  public Usage usage(String id) {
    return slot(id).plugin().meter().usage();
  }

  /** How long a plugin on Luau would take in the game, by estimate, also after it has stopped. */
  public Times times(String id) {
    return slot(id).plugin().meter().times().times();
  }

  /** What a plugin that has not run before finds in its storage. */
  public void setInitialStorage(Map<String, Object> storage) {
    initialStorage = Map.copyOf(storage);
  }

  /** Sets what plugins read from the game's clock at time 0, in seconds. Do so before any loads. */
  public void setClockAtStart(double seconds) {
    world.clock().setStart(seconds);
  }

  /** Makes the plugins that load from now on run as in the oldest builds, which lack some calls. */
  public void setOlderGame(boolean older) {
    setGame(older ? GameBuild.OLDER : GameBuild.CURRENT);
  }

  /** Chooses the build that plugins run in, for those that load from now on. */
  public void setGame(GameBuild build) {
    this.build = build;
  }

  /**
   * What drives and watches a part of the simulated game.
   *
   * @param type an interface from {@link dev.kickturn.host.drivers}
   */
  public <T> T driver(Class<T> type) {
    return world.get(type);
  }

  /** Starts or ends a throwdown, during which no clip is drawn. */
  public void setThrowdown(boolean running) {
    world.get(ThrowdownSlice.class).setRunning(running, world);
  }

  /**
   * Runs one update.
   *
   * @param seconds the time on the host's clock, not before that of the last update
   * @param elapsed the seconds that tick handlers are told have passed
   */
  public Update update(double seconds, double elapsed) {
    world.update(seconds, elapsed);
    Skater skater = world.skater();
    return new FinishedUpdate(
        seconds,
        skater.state(),
        skater.trick(),
        stage().drawn(),
        world.get(PoseSlice.class).posed(),
        pose().get(SkaterRig.HIPS).rotation(),
        drainHappenings());
  }

  /** What happened since the last update, as in a load or unload. No update will repeat it. */
  public List<Happening> drainHappenings() {
    return world.journal().drain();
  }

  /** The skater as the last update drew him. The next update overwrites it. */
  public Pose pose() {
    return stage().pose();
  }

  /** The board in the world as the last update drew it, if the skater has one. */
  public Optional<Transform> board() {
    return stage().board();
  }

  /** Unloads every plugin. */
  @Override
  public void close() {
    plugins().forEach(this::unload);
  }

  private Controls controls() {
    return world.get(InputSlice.class).controls();
  }

  private Stage stage() {
    return world.get(AnimationSlice.class).stage();
  }

  private SavedData savedData(String id) {
    return saved.computeIfAbsent(id, first -> SavedData.of(initialStorage));
  }

  private Slot slot(String id) {
    Slot slot = slots.get(id);
    if (slot == null) {
      throw new IllegalArgumentException("No plugin " + id + " among " + plugins());
    }
    return slot;
  }
}
