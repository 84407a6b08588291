package dev.kickturn.posing;

import dev.kickturn.Joint;
import dev.kickturn.Placement;
import dev.kickturn.Quaternion;
import dev.kickturn.Side;
import dev.kickturn.Vector;
import dev.kickturn.binding.AsValue;
import dev.kickturn.binding.Buffer;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameHas;
import java.util.Optional;

/**
 * Where the skater's joints are. Needs {@code skater.read}. Each reading is empty without a skater.
 */
@GameApi(permission = "skater.read")
public interface Body {
  /**
   * A joint in the world, as it was last drawn. The first call for a joint only has the game follow
   * it, and gives nothing. It follows 32 joints, each for 2 seconds from its last reading.
   */
  @GameCall("skater.joint")
  Optional<Placement> joint(Joint joint);

  /** As {@link #joint}, for a hand. */
  @GameCall("skater.hand")
  Optional<Hand> hand(Side side);

  /** All joints as the game has animated them, before any clip or pose. Only from 2.1.5. */
  @GameCall("skater.read_pose")
  Optional<LocalPose> readPose();

  /** As {@link #readPose()}, at one stage of the game's work. */
  @GameCall("skater.read_pose")
  Optional<LocalPose> readPose(Stage stage);

  /** Whether the player's build has {@link #readPose}. */
  @GameHas("skater.read_pose")
  boolean canReadPose();

  /** A hand in the world. */
  record Hand(Vector position, Quaternion rotation) {}

  /** When a pose is read. */
  enum Stage {
    /** As the animation gives it. */
    ANIMATED,
    /** After the body's physics. */
    DRAWN
  }

  /**
   * Every joint in its parent's frame.
   *
   * @param bytes ten floats for each joint: scale, rotation, position
   */
  @AsValue
  record LocalPose(Buffer bytes) {
    /** One joint of it. */
    public Placement joint(Joint joint) {
      return new Placement(
          new Vector(part(joint, 7), part(joint, 8), part(joint, 9)),
          new Quaternion(part(joint, 3), part(joint, 4), part(joint, 5), part(joint, 6)),
          (part(joint, 0) + part(joint, 1) + part(joint, 2)) / 3);
    }

    private double part(Joint joint, int index) {
      return bytes.getFloat((joint.number() * 10 + index) * Float.BYTES);
    }
  }
}
