package dev.kickturn;

import java.util.Optional;
import java.util.OptionalDouble;

/** The facts of a clip. */
public interface ClipInfo {
  /** Seconds from the clip's start to its last frame; 0 for a single pose. */
  double duration();

  /** The number of frames, from 1 to 20,000. */
  int frames();

  /** The joints in each frame, from 1 to 395. A clip of 8 moves only the hips. */
  int joints();

  /** Seconds into the clip at which the trick leaves the ground, if it is marked. */
  OptionalDouble takeoff();

  /** Seconds into the clip at which the trick lands, if it is marked. */
  OptionalDouble landing();

  /** Whether the board follows the clip. Otherwise the game goes on animating it. */
  boolean hasBoard();

  /**
   * How he stands in the first frame, judged by which foot is nearer the nose. It is empty for a
   * clip without all 395 joints, and while the game has not yet read its own clips.
   */
  Optional<Stance> stance();
}
