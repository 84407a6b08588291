package dev.kickturn.skater;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.Option;
import dev.kickturn.events.Launch;
import org.jspecify.annotations.Nullable;

/**
 * Pushes, holds and tunes the skater. Needs the {@code skater.control} permission. Velocities are
 * in the world, in metres a second, and within 100 on each axis.
 *
 * <p>{@link #boost}, {@link #freeze} and {@link #noclip} share the calls a second of {@link
 * dev.kickturn.Animation#play}. A session's host may forbid most of these.
 */
@GameApi(permission = "skater.control")
public interface SkaterControl {
  /** Sets the board's velocity, on the ground or in the air. Refused in a throwdown. */
  @GameCall("skater.set_velocity")
  @CheckReturnValue
  Outcome setVelocity(Vector velocity);

  /** As {@link #setVelocity(Vector)}, or with {@code add} on top of what it has. */
  @GameCall("skater.set_velocity")
  @CheckReturnValue
  Outcome setVelocity(Vector velocity, boolean add);

  /** Gives him a push, as the console's boosts do. */
  @GameCall("skater.boost")
  @CheckReturnValue
  Outcome boost(Boost boost);

  /**
   * Carries a rolling skater up to a speed for 0.3 seconds, so call it on every tick.
   *
   * @param speed from 1 to 30, or 0 for off
   * @param maySlow whether to ease him down to it too
   */
  @GameCall("skater.cruise")
  @CheckReturnValue
  Outcome cruise(double speed, boolean maySlow);

  /** Makes the board flip 0.05 to 10 times as fast, for 0.3 seconds. Older builds lack this. */
  @GameCall("skater.flip_speed")
  @CheckReturnValue
  Outcome flipSpeed(double factor);

  /**
   * Sets parts of the velocity of every launch of one kind, each within 50. Null leaves a part as
   * the game has it, but give at least one. One plugin shapes each kind.
   *
   * @param from any kind but {@code OTHER}
   * @param across to the left of his travel
   */
  @GameCall("skater.shape_launch")
  @CheckReturnValue
  Outcome shapeLaunch(
      Launch.Kind from,
      @Option @Nullable Double across,
      @Option @Nullable Double along,
      @Option @Nullable Double up);

  /** Gives launches of this kind back to the game. */
  @GameCall("skater.shape_launch")
  @CheckReturnValue
  Outcome unshapeLaunch(Launch.Kind from);

  /**
   * Makes him bail, with a force from 0.5 to 3. Refused past one in 2 seconds, or in a throwdown.
   */
  @GameCall("skater.wipeout")
  @CheckReturnValue
  Outcome wipeout(double force);

  /** Holds him where he is, for as long as any plugin asks. */
  @GameCall("skater.freeze")
  @CheckReturnValue
  Outcome freeze(boolean on);

  /** Lets him fly through the world. */
  @GameCall("skater.noclip")
  @CheckReturnValue
  Outcome noclip(boolean on);

  /** Hides him on this player's screen. */
  @GameCall("skater.hide")
  @CheckReturnValue
  Outcome hide(boolean on);

  /** Puts him on the game's own tuning, which {@link #push} and {@link #hold} need. */
  @GameCall("physics.competition")
  void stockPhysics(boolean on);

  /** Has the game read its own tuning ahead of {@link #stockPhysics}. */
  @GameCall("physics.prepare")
  void prepareStockPhysics();

  /** Whether the game has read its own tuning. */
  @GameCall("physics.stock_ready")
  boolean isStockPhysicsReady();

  /** Sets a level velocity as soon as he is on his board, if that is within 2 seconds. */
  @GameCall("skater.push")
  @CheckReturnValue
  Outcome push(Vector velocity);

  /** Gives a waiting push 2 seconds from now. */
  @GameCall("skater.push_wait")
  @CheckReturnValue
  Outcome extendPush();

  /** Drops a waiting push. */
  @GameCall("skater.push_reset")
  @CheckReturnValue
  Outcome cancelPush();

  /** Keeps the board still under him, as for a countdown. */
  @GameCall("skater.hold")
  @CheckReturnValue
  Outcome hold(boolean on);

  /** Sets a {@linkplain Telemetry#tuning value of the physics} while this plugin runs. */
  @GameCall("physics.tune")
  @CheckReturnValue
  Outcome tune(String id, double value);

  /** Gives a value of the physics back. */
  @GameCall("physics.tune")
  @CheckReturnValue
  Outcome untune(String id);

  /** A kind of push. */
  enum Boost {
    FORWARD,
    UP,
    /** Up, and off the board. */
    OFFBOARD
  }
}
