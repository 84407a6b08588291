package dev.kickturn.host.internal.calls;

import dev.kickturn.SkaterState;
import dev.kickturn.Stance;
import dev.kickturn.Vector;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Handlers;
import dev.kickturn.host.skater.Skater;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.calls.SkaterCalls.SkaterData;
import dev.kickturn.internal.calls.SkaterEventCalls.BailData;
import dev.kickturn.internal.calls.SkaterEventCalls.LandingData;
import dev.kickturn.internal.calls.SkaterEventCalls.LaunchData;
import dev.kickturn.internal.calls.ThrowdownCalls.PhaseData;
import dev.kickturn.internal.calls.TrickEventCalls.BrokenData;
import dev.kickturn.internal.calls.TrickEventCalls.LandedData;
import dev.kickturn.internal.calls.TrickEventCalls.StartedData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Watches the skater and turns what he does into the game's events and readings. The game's scoring
 * is not public: here a trick scores a point for each millisecond of air, and each landing in a
 * line raises the multiplier by one.
 */
public final class Commentator {
  private final Skater skater;
  private final Clock clock;
  private final List<GameEvent> trickEvents = new ArrayList<>();
  private final List<GameEvent> otherEvents = new ArrayList<>();
  private SkaterState state = SkaterState.RIDING;
  private Vector3 lastVelocity = Vector3.ZERO;
  private String trick = "";
  private long takeoffNanos;
  private int bails;
  private int line;
  private boolean throwdown;
  private @Nullable String level;

  public Commentator(Skater skater, Clock clock) {
    this.skater = skater;
    this.clock = clock;
  }

  public boolean isThrowdown() {
    return throwdown;
  }

  public void setThrowdown(boolean running) {
    throwdown = running;
    otherEvents.add(event(it -> it.throwdown, new PhaseData(running ? "started" : "ended")));
  }

  public void loadLevel(String name) {
    if (level != null) {
      otherEvents.add(event(it -> it.levelUnloading, level));
    }
    level = name;
    otherEvents.add(event(it -> it.levelLoaded, name));
  }

  /** Takes in one update, and returns its events in the game's order. */
  public List<GameEvent> follow() {
    SkaterState before = state;
    state = skater.state();
    if (state != before) {
      String name = GameNames.of(state);
      otherEvents.add(it -> it.state.fire(handler -> handler.accept(name, GameNames.of(before))));
      if (state == SkaterState.AIR) {
        takeOff(before);
      } else if (state == SkaterState.WIPEOUT) {
        bail(before);
      } else if (before == SkaterState.AIR) {
        land();
      }
    }
    trick = skater.trick().orElse(trick);
    lastVelocity = skater.velocity();
    List<GameEvent> events = new ArrayList<>(trickEvents);
    events.addAll(otherEvents);
    trickEvents.clear();
    otherEvents.clear();
    return events;
  }

  SkaterState state() {
    return state;
  }

  boolean isGoofy() {
    return skater.stance() == Stance.GOOFY;
  }

  SkaterData reading() {
    Transform placement = SkaterRig.skeleton().world(skater.pose(), SkaterRig.PLACEMENT);
    Vector3 forward = placement.rotation().apply(Vector3.X);
    Vector3 velocity = skater.velocity();
    boolean airborne = state == SkaterState.AIR;
    return new SkaterData(
        vector(placement.position()),
        (float) StrictMath.atan2(forward.x(), forward.z()),
        velocity.length(),
        velocity.y(),
        airborne,
        airborne ? clock.secondsSince(takeoffNanos) : 0,
        skater.switched());
  }

  private void takeOff(SkaterState before) {
    takeoffNanos = clock.nanos();
    trick = "";
    Vector3 velocity = skater.velocity();
    String from = before == SkaterState.GRINDING ? "grind" : "ollie";
    trickEvents.add(event(it -> it.trickStarted, new StartedData(takeoffNanos / 1e6)));
    otherEvents.add(
        event(
            it -> it.launch,
            new LaunchData(from, vector(velocity), StrictMath.hypot(velocity.x(), velocity.z()))));
  }

  private void land() {
    double millis = (clock.nanos() - takeoffNanos) / 1e6;
    String onto = state == SkaterState.GRINDING ? "rail" : "ground";
    trickEvents.add(
        event(
            it -> it.trickLanded,
            new LandedData(
                trick,
                Math.rint(millis),
                ++line,
                takeoffNanos / 1e6,
                clock.nanos() / 1e6,
                millis)));
    otherEvents.add(
        event(
            it -> it.landing,
            new LandingData(Math.max(0, -lastVelocity.y()), lastVelocity.length(), onto)));
  }

  private void bail(SkaterState before) {
    line = 0;
    trickEvents.add(
        event(it -> it.lineBroken, new BrokenData(before == SkaterState.AIR ? "slam" : "wipeout")));
    otherEvents.add(event(it -> it.bail, new BailData(++bails, lastVelocity.length(), null)));
  }

  private static <T> GameEvent event(
      Function<SimulatedEvents, Handlers<Consumer<T>>> kind, T data) {
    return plugin -> kind.apply(plugin).fire(handler -> handler.accept(data));
  }

  /** The game's vectors hold floats. */
  private static Vector vector(Vector3 exact) {
    return new Vector((float) exact.x(), (float) exact.y(), (float) exact.z());
  }
}
