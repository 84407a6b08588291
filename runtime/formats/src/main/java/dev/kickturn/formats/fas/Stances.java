package dev.kickturn.formats.fas;

import dev.kickturn.Joint;
import dev.kickturn.Stance;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a stance as the game does, by which foot is nearer the front truck. */
final class Stances {
  private static final Vector3 FRONT_TRUCK = new Vector3(0, 0, 0.18);
  private static final double FARTHEST = 1.2;
  private static final double LEAST_DIFFERENCE = 0.05;

  private Stances() {}

  /** Without a board of its own, it has the ridden one. */
  static Optional<Stance> of(Pose pose, @Nullable Transform board) {
    if (pose.joints() < SkaterRig.JOINTS) {
      return Optional.empty();
    }
    Transform mount = board == null ? SkaterRig.RIDDEN_BOARD : board;
    Vector3 truck = mount.position().plus(mount.rotation().apply(FRONT_TRUCK));
    double right = distance(pose, Joint.RIGHT_FOOT, truck);
    double left = distance(pose, Joint.LEFT_FOOT, truck);
    return Math.max(right, left) < FARTHEST && Math.abs(right - left) >= LEAST_DIFFERENCE
        ? Optional.of(right < left ? Stance.GOOFY : Stance.REGULAR)
        : Optional.empty();
  }

  private static double distance(Pose pose, Joint foot, Vector3 truck) {
    Transform placement = SkaterRig.skeleton().world(pose, SkaterRig.PLACEMENT);
    Vector3 way =
        SkaterRig.skeleton()
            .world(pose, foot.number())
            .relativeTo(placement)
            .position()
            .minus(truck);
    return StrictMath.hypot(way.x(), way.z());
  }
}
