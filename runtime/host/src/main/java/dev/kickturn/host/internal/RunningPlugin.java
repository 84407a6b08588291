package dev.kickturn.host.internal;

import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.host.internal.animation.SimulatedAnimation;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Meter;
import dev.kickturn.host.internal.base.Permissions;
import dev.kickturn.host.internal.base.SavedData;
import dev.kickturn.host.internal.base.SlidingWindow;
import dev.kickturn.host.internal.calls.GameEvent;
import dev.kickturn.host.internal.calls.SimulatedConsole;
import dev.kickturn.host.internal.calls.SimulatedEvents;
import dev.kickturn.host.internal.calls.SimulatedInput;
import dev.kickturn.host.internal.calls.SimulatedLifecycle;
import dev.kickturn.host.internal.calls.SimulatedLog;
import dev.kickturn.host.internal.calls.SimulatedMenu;
import dev.kickturn.host.internal.calls.SimulatedOverlay;
import dev.kickturn.host.internal.calls.SimulatedStorage;
import dev.kickturn.host.internal.calls.SimulatedTime;
import dev.kickturn.host.internal.code.CodeStopped;
import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.luau.LuauError;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.Game;
import java.util.List;
import java.util.Optional;

/** One life of a plugin, from its entry to its stop. All of its code is called from here. */
public final class RunningPlugin implements Guest {
  private final LoadedPlugin loaded;
  private final World world;
  private final SlidingWindow strikes;
  private final SimulatedLifecycle lifecycle;
  private final SimulatedTime time;
  private final SimulatedInput input;
  private final SimulatedAnimation animation;
  private final SimulatedConsole console;
  private final SimulatedEvents events;
  private final SimulatedOverlay overlay;
  private final SimulatedMenu menu;
  private final boolean olderGame;
  private final Game game;
  private boolean running = true;

  public RunningPlugin(LoadedPlugin loaded, World world, SavedData data, boolean olderGame) {
    this.olderGame = olderGame;
    this.loaded = loaded;
    this.world = world;
    strikes = new SlidingWindow(world.clock(), Limits.STRIKES, Limits.STRIKE_SECONDS);
    lifecycle = new SimulatedLifecycle(this);
    time = new SimulatedTime(this, world.clock());
    input = new SimulatedInput(this, world.controls());
    animation =
        new SimulatedAnimation(this, loaded.files(), data, world.stage(), world::isThrowdown);
    SimulatedLog log = new SimulatedLog(this, world.clock());
    console = new SimulatedConsole(this, log, world.commands());
    events = new SimulatedEvents(this, world.commentator());
    overlay = new SimulatedOverlay(this, world.clock());
    menu = new SimulatedMenu(this, world.clock());
    SimulatedStorage storage = new SimulatedStorage(this, data.storage());
    game =
        CallGate.open(
            this,
            new Permissions(loaded.permissions()),
            List.of(
                lifecycle, log, time, input, animation, console, events, overlay, menu, storage));
  }

  public void start() {
    report(new Happenings.Loaded(id()));
    if (!attempt("its entry", () -> loaded.code().start(game, this))) {
      stop("its entry failed");
    }
    lifecycle.load();
  }

  public boolean binds(Combo combo) {
    return running && input.binds(combo);
  }

  public void press(Combo combo) {
    input.press(combo);
  }

  public void tick(double seconds) {
    time.runDue();
    lifecycle.tick(seconds * 1000);
  }

  public void hear(GameEvent event) {
    event.accept(events);
  }

  public void draw() {
    overlay.draw();
  }

  public SimulatedMenu menu() {
    return menu;
  }

  public void unload() {
    lifecycle.unload();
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
  public boolean isInOlderGame() {
    return olderGame;
  }

  @Override
  public void call(String where, Runnable callback) {
    if (running && !attempt(where, callback) && !strikes.admit()) {
      stop("more than %s errors in %s seconds".formatted(Limits.STRIKES, Limits.STRIKE_SECONDS));
    }
  }

  @Override
  public void report(Happening happening) {
    world.journal().add(happening);
  }

  @Override
  public Meter meter() {
    return world.meter(id());
  }

  /** Errors are caught too: a stack overflow or a missing class is the plugin's own fault. */
  private boolean attempt(String where, Runnable code) {
    try {
      loaded.code().run(where, code);
      return true;
    } catch (Watchdog.GivenUp givenUp) {
      throw givenUp;
    } catch (CodeStopped stopped) {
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
    animation.release();
    console.release();
    loaded.close();
  }
}
