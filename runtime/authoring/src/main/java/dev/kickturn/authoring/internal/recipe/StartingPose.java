package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;

/** How the skater stands where a recipe has no source. */
enum StartingPose {
  /** Across the board, right foot in front. */
  GOOFY(90),
  REGULAR(-90),
  /** Facing the way he goes. */
  STANDING(0);

  private final double degreesLeft;

  StartingPose(double degreesLeft) {
    this.degreesLeft = degreesLeft;
  }

  Transform hips() {
    Rotation turn = Rotation.about(Vector3.Y, Math.toRadians(degreesLeft));
    return Transform.of(turn.times(SkaterRig.LIVE_HIPS.rotation()), SkaterRig.LIVE_HIPS.position());
  }
}
