package dev.kickturn.layers;

import dev.kickturn.Joint;
import dev.kickturn.Quaternion;
import dev.kickturn.Vector;

/**
 * A track whose joints your code sets, usually on each tick. A joint keeps what it was last given.
 *
 * <pre>{@code
 * lean.turn(Joint.SPINE, Quaternion.roll(2 * speed));
 * }</pre>
 *
 * <p>A rotation is about the axes of the body at rest, as a recipe's keys are. A joint must be one
 * of the constants from {@link Joint#HIPS} on.
 */
public interface Posture extends Track {
  /** Adds a turn to a joint, as an additive layer does. */
  Posture turn(Joint joint, Quaternion rotation);

  /** Overrides a joint: it is turned this far from its rest, whatever the game does. */
  Posture place(Joint joint, Quaternion rotation);

  /**
   * Places the neck and head so that he faces a point in the world, as far as a neck turns. Call it
   * on each tick: the first call only has the game follow his chest.
   */
  Posture lookAt(Vector point);

  /** Leaves a joint alone again. */
  Posture release(Joint joint);
}
