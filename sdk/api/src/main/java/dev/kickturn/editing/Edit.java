package dev.kickturn.editing;

import dev.kickturn.Joint;
import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import dev.kickturn.binding.Named;
import java.util.List;

/** Keys that are added to one part of a clip. The first holds before it, and the last after it. */
public record Edit(@Named("joint") Part part, List<Key> keys) {
  /** The keys of a joint, in any order. Joints 0 and 1 cannot be edited. */
  public static Edit of(Joint joint, Key... keys) {
    return new Edit(Part.of(joint), List.of(keys));
  }

  /**
   * One key.
   *
   * @param time in seconds, which are held to the clip's length
   * @param rotation in the part's own frame
   * @param offset in its parent's frame, at most 10 metres on each axis
   * @param ease the way from this key to the next
   */
  public record Key(double time, Quaternion rotation, Vector offset, Ease ease) {
    /** A smooth key that changes nothing. */
    public static Key at(double seconds) {
      return new Key(seconds, Quaternion.IDENTITY, new Vector(0, 0, 0), Ease.SMOOTH);
    }

    /** This key with a rotation. */
    public Key turn(Quaternion rotation) {
      return new Key(time, rotation, offset, ease);
    }

    /** This key with an offset. */
    public Key move(Vector offset) {
      return new Key(time, rotation, offset, ease);
    }

    /** This key with another way to the next. */
    public Key eased(Ease ease) {
      return new Key(time, rotation, offset, ease);
    }
  }

  /** The way from one key to the next. */
  public enum Ease {
    /** A turn starts and ends slowly, and an offset follows a curve through its keys. */
    SMOOTH,
    /** At an even pace. */
    LINEAR,
    /** The key holds until the next. */
    STEP
  }
}
