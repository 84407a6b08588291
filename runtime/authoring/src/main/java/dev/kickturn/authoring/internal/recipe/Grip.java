package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import java.util.Optional;

/** Carries out one {@link Hold} on a clip's poses, by turning the two long bones of its limb. */
final class Grip {
  /** From a place on the deck to the ankle of a foot that stands on it. */
  private static final Vector3 TO_ANKLE = new Vector3(0, 0.09, 0);

  /** Metres from the wrist to the middle of a grip. */
  private static final double PALM = 0.08;

  /** The metres by which a limb may fall short unnoticed. */
  private static final double SLACK = 0.03;

  private final Hold hold;
  private final boolean isFoot;

  /** In the board's frame. For a hand only the position counts. */
  private final Transform anchor;

  private double worstMiss;
  private double worstAt;

  /** The pose is that of the hold's start, before any keys, with the board as its last joint. */
  Grip(Hold hold, Pose start) {
    this.hold = hold;
    isFoot = Bone.LEGS.contains(hold.limb());
    Transform board = start.get(Targets.BOARD);
    Transform own = placed(start, hold.limb().end()).relativeTo(board);
    Vector3 facing =
        board
            .rotation()
            .inverse()
            .times(Offsets.headingOf(start.get(SkaterRig.HIPS)))
            .apply(Vector3.Z);
    Hold.Place place = hold.place();
    anchor =
        place == null
            ? own
            : Transform.of(
                own.rotation(),
                place.apply(facing.x() < 0 ? -1 : 1).plus(isFoot ? TO_ANKLE : Vector3.ZERO));
  }

  void apply(double seconds, Pose pose) {
    double weight = hold.weightAt(seconds);
    if (weight == 0) {
      return;
    }
    Bone.Limb limb = hold.limb();
    Transform free = placed(pose, limb.end());
    Transform wanted = pose.get(Targets.BOARD).compose(anchor);
    if (!isFoot) {
      Vector3 along =
          Directions.unit(wanted.position().minus(placed(pose, limb.upper()).position()));
      wanted =
          Transform.of(
              Directions.swing(free.rotation().apply(Vector3.X), along).times(free.rotation()),
              wanted.position().minus(along.times(PALM)));
    }
    Transform target = free.towards(wanted, weight);
    reach(pose, limb, target.position());
    turnInWorld(
        pose, limb.end(), target.rotation().times(placed(pose, limb.end()).rotation().inverse()));
    double miss = placed(pose, limb.end()).position().minus(target.position()).length();
    if (weight == 1 && miss > worstMiss) {
      worstMiss = miss;
      worstAt = seconds;
    }
  }

  /** For the poses so far, after the hold's file and line. */
  Optional<String> warning() {
    String text =
        "at %s, %s is %s cm short of its place on the board; bring the hips or the board nearer"
            .formatted(
                Text.seconds(worstAt), hold.limb().end().label(), Math.round(100 * worstMiss));
    return Optional.of(text)
        .filter(any -> worstMiss > SLACK)
        .map(it -> hold.line().fault(it).lines().get(0));
  }

  /** Bends the hinge until the limb is as long as the way, and then aims the whole. */
  private static void reach(Pose pose, Bone.Limb limb, Vector3 target) {
    Vector3 root = placed(pose, limb.upper()).position();
    Transform middle = placed(pose, limb.lower());
    Vector3 upper = middle.position().minus(root);
    Vector3 lower = placed(pose, limb.end()).position().minus(middle.position());
    double way = target.minus(root).length();
    double cosine =
        (way * way - upper.dot(upper) - lower.dot(lower)) / (2 * upper.length() * lower.length());
    if (Double.isFinite(cosine)) {
      // His knees and elbows bend about their own Z.
      Vector3 hinge =
          Directions.unit(
              Directions.across(middle.rotation().apply(Vector3.Z), Directions.unit(upper)));
      Vector3 bent =
          Rotation.about(
                  hinge.length() > 0 ? hinge : Vector3.Z,
                  StrictMath.acos(Math.max(-1, Math.min(1, cosine))))
              .apply(upper);
      turnInWorld(pose, limb.lower(), Directions.swing(lower, bent));
      turnInWorld(
          pose,
          limb.upper(),
          Directions.swing(placed(pose, limb.end()).position().minus(root), target.minus(root)));
    }
  }

  private static void turnInWorld(Pose pose, Bone bone, Rotation turn) {
    Rotation world = placed(pose, bone).rotation();
    Transform own = pose.get(bone.index());
    pose.set(
        bone.index(),
        new Transform(
            own.scale(),
            own.rotation().times(world.inverse()).times(turn).times(world).normalised(),
            own.position()));
  }

  /** In the frame of the joint that places him, which the board is in too. */
  private static Transform placed(Pose pose, Bone bone) {
    Transform own = pose.get(bone.index());
    Transform plain = Transform.of(own.rotation().normalised(), own.position());
    return bone.parent().map(parent -> placed(pose, parent).compose(plain)).orElse(plain);
  }
}
