package dev.kickturn.posing;

import dev.kickturn.Joint;
import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameValue;
import org.jspecify.annotations.Nullable;

/**
 * What a pose does to one joint, in the order of these components. Null leaves that part alone.
 *
 * @param rotation added in the joint's own frame
 * @param scale a factor from 0 to 10
 * @param offset added in the parent's frame, at most 2 metres on each axis
 * @param place sets the joint, and so undoes the same parts above. Some builds ignore it silently
 * @param keepChildren whether the joints below stay where they were in the world
 */
public record JointChange(
    @Nullable Quaternion rotation,
    @Nullable Double scale,
    @Nullable Vector offset,
    @Nullable Place place,
    boolean keepChildren) {
  /** No change, to start from. */
  public static final JointChange NONE = new JointChange(null, null, null, null, false);

  /** This change with a rotation. */
  public JointChange turned(Quaternion rotation) {
    return new JointChange(rotation, scale, offset, place, keepChildren);
  }

  /** This change with a scale. */
  public JointChange scaled(double scale) {
    return new JointChange(rotation, scale, offset, place, keepChildren);
  }

  /** This change with an offset. */
  public JointChange moved(Vector offset) {
    return new JointChange(rotation, scale, offset, place, keepChildren);
  }

  /** This change with a place. */
  public JointChange placed(Place place) {
    return new JointChange(rotation, scale, offset, place, keepChildren);
  }

  /** This change, leaving the joints below where they were. */
  public JointChange keepingChildren() {
    return new JointChange(rotation, scale, offset, place, true);
  }

  /**
   * Where a joint is set. It needs a position or a rotation.
   *
   * @param relativeTo as the game has it: nil for the joint's parent, a joint's number, or {@code
   *     world}
   */
  public record Place(
      @Nullable Vector position, @Nullable Quaternion rotation, @Nullable GameValue relativeTo) {
    /** In the frame of the joint's parent. */
    public static Place of(@Nullable Vector position, @Nullable Quaternion rotation) {
      return new Place(position, rotation, null);
    }

    /** The same numbers in the frame of another joint, which must not hang on this one. */
    public Place against(Joint joint) {
      return new Place(position, rotation, GameValue.of(joint.number()));
    }

    /** The same numbers in the world. */
    public Place inWorld() {
      return new Place(position, rotation, GameValue.of("world"));
    }
  }
}
