package dev.kickturn.posing;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Joint;
import dev.kickturn.Outcome;
import dev.kickturn.Quaternion;
import dev.kickturn.Side;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameHas;
import dev.kickturn.binding.Option;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes joints over whatever the game is doing. Needs {@code skater.animation}, and a build that
 * has these calls. The {@link dev.kickturn.layers.Animator} is built on {@link #pose}, so a plugin
 * uses one or the other.
 *
 * <pre>{@code
 * @OnTick void bigHead(Posing posing) {
 *   posing.pose(Map.of(Joint.HEAD, JointChange.NONE.scaled(2)), 1);
 * }
 * }</pre>
 *
 * <p>A pose or a reach shows from the next update and lasts 0.3 seconds, so ask on every tick. One
 * plugin has each at a time, and the others are refused. Both go on through a bail or a throwdown.
 */
@GameApi(permission = "skater.animation")
public interface Posing {
  /**
   * Poses up to 64 joints, from joint 2 on, after any clip.
   *
   * @param weight from 0 to 1, for all of them
   */
  @GameCall("skater.pose")
  @CheckReturnValue
  Outcome pose(Map<Joint, JointChange> joints, double weight);

  /** As {@link #pose(Map, double)}, for some of the players. */
  @GameCall("skater.pose")
  @CheckReturnValue
  Outcome pose(Map<Joint, JointChange> joints, double weight, @Option Shown shown);

  /** Ends this plugin's pose at once. */
  @GameCall("skater.pose")
  void stopPosing();

  /** Whether the player's build has {@link #pose}. */
  @GameHas("skater.pose")
  boolean canPose();

  /**
   * Bends an arm so that its hand is at a point in the world, or as near as it gets.
   *
   * @param rotation the hand's in the world, or null to leave it to the forearm
   * @param weight from 0 to 1
   */
  @GameCall("skater.reach")
  @CheckReturnValue
  Outcome reach(
      @Option Side hand,
      @Option Vector at,
      @Option @Nullable Quaternion rotation,
      @Option double weight);

  /** Lets the arm go at once. */
  @GameCall("skater.reach")
  void stopReaching();

  /** Who sees a pose. */
  enum Shown {
    /** All players. */
    EVERYONE,
    /** All but this plugin's player. */
    OTHERS,
    /** Only this plugin's player. */
    ME
  }
}
