package dev.kickturn.skater;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Result;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.Named;
import java.util.List;
import java.util.Optional;

/**
 * Measures the skater as the game's trainer does. Needs the {@code skater.read} permission. For his
 * place and speed alone, {@link dev.kickturn.Skater} is cheaper.
 *
 * <p>Lengths are in metres, times in seconds and <b>angles in degrees</b>.
 */
@GameApi(permission = "skater.read")
public interface Telemetry {
  /** Everything at once. Read it once a tick, since each slam is told only once. */
  @GameCall("skater.telemetry")
  Optional<Measures> read();

  /** How he moves, on the board or on foot. Older builds lack this. */
  @GameCall("skater.movement")
  Optional<Movement> movement();

  /** How the board moved in the last physics step; empty without a board. */
  @GameCall("board.motion")
  Optional<BoardMotion> board();

  /** One value of the physics, such as {@code PhysicsMode.JumpMaxHeight}, in any letter case. */
  @GameCall("physics.tuning")
  @CheckReturnValue
  Result<Tuning> tuning(String id);

  /** Up to 64 values whose ids hold all of these words, and none that starts with {@code !}. */
  @GameCall("physics.find")
  List<Tuning> findTuning(String words);

  /**
   * The skater at one moment.
   *
   * @param present false without a skater; the rest then keep their last values
   * @param heading from 0, which faces +Z, to 360
   * @param height from the takeoff to the jump's highest point so far
   * @param topSpeed since the level loaded
   * @param physicsState 100 to 199 riding, 200 to 299 in the air, 300 a wipeout, 400 to 499 a
   *     grind, and 500 to 599 off the board
   * @param slam whether the body has stopped dead since this plugin last read
   * @param struck whether the trunk or head has hit an object since then
   * @param hips where the body is, which in a bail is not where the board is
   */
  record Measures(
      @Named("skater") boolean present,
      boolean airborne,
      Vector position,
      double heading,
      double speed,
      @Named("vertical") double verticalSpeed,
      double airTime,
      double height,
      double topSpeed,
      int physicsState,
      boolean teleportPending,
      boolean slam,
      boolean struck,
      @Named("body") Optional<Vector> hips,
      @Named("last") Jump lastJump,
      @Named("watch") History history) {}

  /**
   * A jump of at least a quarter of a second.
   *
   * @param serial counts the jumps, and is 0 before the first
   * @param drop how far the landing is below the takeoff
   * @param spin how far he turned about the vertical
   * @param flip how far he tumbled
   * @param boardTurn the board's fastest turning, in degrees a second
   */
  record Jump(
      int serial,
      double takeoffSpeed,
      double takeoffAngle,
      double airTime,
      double height,
      double distance,
      double drop,
      double landingSpeed,
      double spin,
      double spinRate,
      double flip,
      double boardTurn,
      Vector takeoff,
      Vector landing) {}

  /**
   * How the physics state has changed. The counts are since the game started.
   *
   * @param previousSeconds how long the state before lasted
   * @param runouts failed landings that he ran out of
   */
  record History(
      int previous,
      double previousSeconds,
      boolean ragdoll,
      int changes,
      int wipeouts,
      int runouts) {}

  /** Velocities are in the world. */
  record Movement(
      Vector velocity,
      Vector walkingVelocity,
      int physicsState,
      boolean onFoot,
      boolean grounded) {}

  /** Both are in the world. The spin is in radians a second about each axis. */
  record BoardMotion(Vector velocity, Optional<Vector> spin) {}

  /**
   * One value of the physics.
   *
   * @param stock the game's own value
   * @param tuner the id of the plugin that has set it
   */
  record Tuning(
      String id, String label, String group, double value, double stock, Optional<String> tuner) {}
}
