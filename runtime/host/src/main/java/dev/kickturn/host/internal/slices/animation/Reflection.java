package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.Mirror;
import dev.kickturn.formats.internal.motion.Motions;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The game's {@code mirror}: a reflection in the upright plane along the board, in the frame of the
 * placement joint. The trucks' joints are not public, so the clip's own board stands for them.
 */
record Reflection(Vector3 normal) {
  private static final double WHEELBASE = 0.36;
  private static final double SHORTEST_LINE = 0.1;
  private static final Skeleton SKELETON = SkaterRig.skeleton();

  /** The bind pose, facing the placement joint's +X as the running game has it. */
  private static final Transform[] REST =
      inFrameOf(
          SKELETON.restPose(), Transform.of(Rotation.about(Vector3.Y, Math.PI / 2), Vector3.ZERO));

  /** Empty if the board stands on end. */
  static Optional<Reflection> along(FasContent clip) {
    Motion board = clip.board();
    Vector3 line =
        (board == null ? SkaterRig.RIDDEN_BOARD : board.sample(0, 0))
            .rotation()
            .apply(Vector3.Z.times(WHEELBASE));
    Vector3 across = new Vector3(line.z(), 0, -line.x());
    return across.length() <= SHORTEST_LINE
        ? Optional.empty()
        : Optional.of(new Reflection(across.times(1 / across.length())));
  }

  FasContent of(FasContent clip) {
    Transform start = clip.body().sample(0, SkaterRig.PLACEMENT);
    Motion board = clip.board();
    return new FasContent(
        Motions.change(clip.body(), (time, pose) -> reflect(pose, start)),
        board == null
            ? null
            : Motions.change(board, (time, pose) -> pose.set(0, ofBoard(pose.get(0)))),
        clip.takeoff(),
        clip.landing(),
        Mirror.of(clip.rotationOnly()));
  }

  private void reflect(Pose pose, Transform start) {
    Transform[] posed = inFrameOf(pose, Transform.IDENTITY);
    Transform[] image = posed.clone();
    List<Vector3> scales =
        IntStream.range(0, pose.joints()).mapToObj(joint -> pose.get(joint).scale()).toList();
    for (int joint : SkaterRig.BODY.stream().toArray()) {
      int partner = SkaterRig.mirrorOf(joint);
      Transform moved = posed[partner].compose(Transform.IDENTITY.relativeTo(REST[partner]));
      image[joint] = of(moved).compose(REST[joint]);
      Transform local = image[joint].relativeTo(image[SKELETON.joint(joint).parent()]);
      pose.set(joint, new Transform(scales.get(partner), local.rotation(), local.position()));
    }
    pose.set(
        SkaterRig.PLACEMENT, start.compose(of(pose.get(SkaterRig.PLACEMENT).relativeTo(start))));
  }

  /** The nose stays ahead, and a roll changes its sense. */
  private Transform ofBoard(Transform board) {
    Rotation turn = board.rotation();
    return new Transform(
        board.scale(),
        Rotation.ofAxes(
            of(turn.apply(Vector3.X)).times(-1),
            of(turn.apply(Vector3.Y)),
            of(turn.apply(Vector3.Z))),
        of(board.position()));
  }

  private Transform of(Transform joint) {
    Rotation turn = joint.rotation();
    Vector3 axis = of(new Vector3(turn.x(), turn.y(), turn.z())).times(-1);
    return new Transform(
        joint.scale(), new Rotation(axis.x(), axis.y(), axis.z(), turn.w()), of(joint.position()));
  }

  private Vector3 of(Vector3 point) {
    return point.minus(normal.times(2 * point.dot(normal)));
  }

  /** Each joint without scale, as if the placement joint were here. */
  private static Transform[] inFrameOf(Pose pose, Transform placement) {
    Transform[] all = new Transform[pose.joints()];
    for (int joint = 0; joint < all.length; joint++) {
      Transform local = pose.get(joint);
      all[joint] =
          joint <= SkaterRig.PLACEMENT
              ? placement
              : all[SKELETON.joint(joint).parent()].compose(
                  Transform.of(local.rotation(), local.position()));
    }
    return all;
  }
}
