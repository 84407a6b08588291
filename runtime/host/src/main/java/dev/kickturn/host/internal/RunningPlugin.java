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
  private boolean running = true;

  public RunningPlugin(
      LoadedPlugin loaded, World world, SavedData data, Meter meter, GameBuild build) {
    this.loaded = loaded;
    this.world = world;
    this.data = data;
    this.meter = meter;
    this.build = build;
    strikes = new SlidingWindow(world.clock(), Limits.STRIKES, Limits.STRIKE_SECONDS);
    gate = new CallGate(this, loaded, world, build);
    handlers = new EventHandlers(this, loaded.declared());
  }

  public void start() {
    gate.defineAction("on", handlers::add);
    world.admit(this);
    report(new Happenings.Loaded(id()));
    if (!attempt("its entry", () -> loaded.code().start(this))) {
      stop("its entry failed");
    }
    fire("load");
  }

  public void unload() {
    fire("unload");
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
  public void call(String where, Callback callback, @Nullable Object... arguments) {
    if (running
        && !attempt(where, () -> callback.call(Arrays.asList(arguments)))
        && !strikes.admit()) {
      stop("more than %s errors in %s seconds".formatted(Limits.STRIKES, Limits.STRIKE_SECONDS));
    }
  }

  /** Errors are caught too: a stack overflow or a missing class is the plugin's own fault. */
  private boolean attempt(String where, Runnable code) {
    world.stubs().setCaller(this);
    try {
      loaded.code().run(where, code);
      return true;
    } catch (Watchdog.GivenUp givenUp) {
      throw givenUp;
    } catch (VmStopped stopped) {
      stop(stopped.why() + ", in " + where);
      return false;
    } catch (Throwable error) {
      Optional<Throwable> cause =
          error instanceof LuauError ? Optional.empty() : Optional.of(error);
      report(new Happenings.Failed(id(), where, loaded.code().describe(error), cause));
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
