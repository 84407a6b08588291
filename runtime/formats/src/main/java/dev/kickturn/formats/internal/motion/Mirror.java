package dev.kickturn.formats.internal.motion;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.Optional;

/**
 * The same motion for the other stance. Joints swap with their partners, and each is reflected in
 * its own Z, which in the running game runs across the board. Doing it twice changes nothing.
 */
public final class Mirror {
  /** Keeps the board's nose ahead. */
  private static final Rotation HALF_TURN = new Rotation(0, 1, 0, 0);

  private Mirror() {}

  public static Rotation of(Rotation turn) {
    return new Rotation(-turn.x(), -turn.y(), turn.z(), turn.w());
  }

  public static Transform of(Transform joint) {
    Vector3 at = joint.position();
    return new Transform(joint.scale(), of(joint.rotation()), new Vector3(at.x(), at.y(), -at.z()));
  }

  /** Why a clip of so many joints has no mirror image, if so. */
  public static Optional<String> fault(int joints) {
    return SkaterRig.BODY.stream()
        .filter(joint -> joint < joints && SkaterRig.mirrorOf(joint) >= joints)
        .mapToObj(
            joint ->
                "it has "
                    + SkaterRig.name(joint)
                    + " but not "
                    + SkaterRig.name(SkaterRig.mirrorOf(joint)))
        .findFirst();
  }

  /** Mirrors some joints in place. Their partners must be among them. */
  public static void swap(Pose pose, JointSet joints) {
    joints.stream()
        .filter(joint -> joint < pose.joints() && joint <= SkaterRig.mirrorOf(joint))
        .forEach(
            joint -> {
              Transform own = pose.get(joint);
              pose.set(joint, of(pose.get(SkaterRig.mirrorOf(joint))));
              pose.set(SkaterRig.mirrorOf(joint), of(own));
            });
  }

  /** Of a clip that has no {@link #fault}. */
  public static FasContent of(FasContent clip) {
    Motion board = clip.board();
    return new FasContent(
        Motions.change(clip.body(), (time, pose) -> swap(pose, SkaterRig.BODY)),
        board == null
            ? null
            : Motions.change(board, (time, pose) -> pose.set(0, ofBoard(pose.get(0)))),
        clip.takeoff(),
        clip.landing(),
        of(clip.rotationOnly()));
  }

  public static JointSet of(JointSet joints) {
    return JointSet.of(joints.stream().map(SkaterRig::mirrorOf).toArray());
  }

  private static Transform ofBoard(Transform board) {
    Transform image = of(board);
    return new Transform(image.scale(), image.rotation().times(HALF_TURN), image.position());
  }
}
