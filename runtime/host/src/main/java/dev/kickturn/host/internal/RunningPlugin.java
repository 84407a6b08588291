package dev.kickturn.host.internal;

import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.luau.LuauError;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.BackgroundReads;
import dev.kickturn.host.internal.world.FixedWindow;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Meter;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.SavedData;
import dev.kickturn.host.internal.world.SlidingWindow;
import dev.kickturn.host.internal.world.TimeMeter;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Callback;
import dev.kickturn.vm.internal.VmStopped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One life of a plugin, from its entry to its stop. All of its code is called from here. */
public final class RunningPlugin implements Guest {
  private static final String ENTRY = "its entry";

  private final LoadedPlugin loaded;
  private final World world;
  private final SavedData data;
  private final Meter meter;
  private final GameBuild build;
  private final SlidingWindow strikes;
  private final CallGate gate;
  private final EventHandlers handlers;
  private final Map<String, FixedWindow> windows = new HashMap<>();
  private final Map<Phase, List<Runnable>> phases = new EnumMap<>(Phase.class);
  private final List<Runnable> releases = new ArrayList<>();
  private final BackgroundReads reads = new BackgroundReads(this);
  private final HandlerNames names;
  private final TimeMeter times;
  private boolean running = true;

  /** The name of the action that is being set off, if any. */
  private @Nullable String action;

  public RunningPlugin(
      LoadedPlugin loaded, World world, SavedData data, Meter meter, GameBuild build) {
    this.loaded = loaded;
    this.world = world;
    this.data = data;
    this.meter = meter;
    this.build = build;
    strikes = new SlidingWindow(world.clock(), Limits.STRIKES, Limits.STRIKE_SECONDS);
    names = new HandlerNames(loaded);
    times = meter.times();
    gate = new CallGate(this, loaded, world, build, names);
    handlers = new EventHandlers(this, loaded.declared());
  }

  public void start() {
    gate.defineAction("on", handlers::add);
    names.serve(gate);
    world.admit(this);
    report(new Happenings.Loaded(id()));
    if (!attempt(ENTRY, ENTRY, () -> loaded.code().start(this))) {
      stop("its entry failed");
    }
    noteTime(ENTRY);
    fire("load");
    times.startTicks(world.clock());
  }

  public void unload() {
    times.unloading(() -> fire("unload"));
    if (running) {
      release();
      report(new Happenings.Unloaded(id()));
    }
  }

  @Override
  public String id() {
    return loaded.id();
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public GameBuild build() {
    return build;
  }

  @Override
  public PluginFiles files() {
    return loaded.files();
  }

  @Override
  public SavedData data() {
    return data;
  }

  @Override
  public Meter meter() {
    return meter;
  }

  @Override
  public Functions functions() {
    return gate;
  }

  @Override
  public BackgroundReads reads() {
    return reads;
  }

  @Override
  public FixedWindow window(String name) {
    return windows.computeIfAbsent(name, first -> new FixedWindow(world.clock()));
  }

  @Override
  public void during(Phase phase, Runnable action) {
    phases.computeIfAbsent(phase, first -> new ArrayList<>()).add(action);
  }

  @Override
  public void whenStopped(Runnable action) {
    releases.add(action);
  }

  @Override
  public void update(Phase phase) {
    if (running) {
      phases.getOrDefault(phase, List.of()).forEach(Runnable::run);
      if (phase == Phase.MENUS) {
        times.endTick(world.clock());
      }
    }
  }

  @Override
  public boolean hears(String event) {
    return handlers.has(event);
  }

  @Override
  public void fire(String event, @Nullable Object... arguments) {
    handlers.fire(event, arguments);
  }

  @Override
  public String nameOfCaller(String kind) {
    return names.ofCaller(kind);
  }

  /** Every action handler hears of every action, so together they count as one call of it. */
  @Override
  public Runnable bindAction(String bound) {
    String name = nameOfCaller(EventHandlers.kindOf("action"));
    return () -> {
      action = name;
      fire("action", bound);
      action = null;
      noteTime(name);
    };
  }

  @Override
  public void call(String kind, Callback callback, @Nullable Object... arguments) {
    if (!running) {
      return;
    }
    String name = action != null ? action : names.of(callback, kind);
    if (!attempt(kind, name, () -> names.run(callback, Arrays.asList(arguments)))
        && !strikes.admit()) {
      stop("more than %s errors in %s seconds".formatted(Limits.STRIKES, Limits.STRIKE_SECONDS));
    }
    if (action == null) {
      noteTime(name);
    }
  }

  private void noteTime(String name) {
    loaded.code().takeMillis().ifPresent(millis -> times.note(name, millis));
  }

  /** Errors are caught too: a stack overflow or a missing class is the plugin's own fault. */
  private boolean attempt(String kind, String name, Runnable code) {
    world.stubs().setCaller(this);
    try {
      loaded.code().run(name, code);
      return true;
    } catch (Watchdog.GivenUp givenUp) {
      throw givenUp;
    } catch (VmStopped stopped) {
      stop(stopped.why() + ", in " + name);
      return false;
    } catch (Throwable error) {
      Optional<Throwable> cause =
          error instanceof LuauError ? Optional.empty() : Optional.of(error);
      report(new Happenings.Failed(id(), kind, name, loaded.code().describe(error), cause));
      return false;
    }
  }

  private void stop(String why) {
    if (running) {
      release();
      report(new Happenings.Stopped(id(), why));
    }
  }

  private void release() {
    running = false;
    releases.forEach(Runnable::run);
    loaded.close();
  }
}
