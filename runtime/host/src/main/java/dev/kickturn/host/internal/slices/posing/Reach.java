package dev.kickturn.host.internal.slices.posing;

import dev.kickturn.Joint;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.world.Argument;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One call of {@code reach}. The game's own solver is not known, so this is a plain one for two
 * bones.
 */
record Reach(
    boolean left, Vector3 at, Optional<Rotation> rotation, double weight, boolean seenHere) {
  private static final Skeleton SKELETON = SkaterRig.skeleton();
  private static final double NO_LENGTH = 1e-4;

  static Reach read(Argument goal) {
    return new Reach(
        BodySlice.isLeft(goal.field("hand")),
        goal.field("at").vector(),
        goal.field("rotation").given().map(Argument::rotation),
        goal.field("weight").or(1).number(0, 1),
        PoseRequest.isSeenHere(goal));
  }

  /** The upper arm, the forearm and the hand. */
  IntStream joints() {
    int arm = (left ? Joint.LEFT_ARM : Joint.RIGHT_ARM).number();
    return IntStream.rangeClosed(arm, arm + 2);
  }

  void apply(Pose pose) {
    int[] arm = joints().toArray();
    List<Transform> before = joints().mapToObj(pose::get).toList();
    aim(pose, arm[0], elbow(pose, arm));
    aim(pose, arm[1], at);
    rotation.ifPresent(turn -> turnInWorld(pose, arm[2], turn));
    for (int i = 0; i < arm.length; i++) {
      pose.set(arm[i], before.get(i).towards(pose.get(arm[i]), weight));
    }
  }

  /** It points out from the chest, and a little down and back. */
  private Vector3 elbow(Pose pose, int[] arm) {
    Vector3 shoulder = place(pose, arm[0]);
    double upper = place(pose, arm[1]).minus(shoulder).length();
    double lower = place(pose, arm[2]).minus(place(pose, arm[1])).length();
    double distance = Math.max(NO_LENGTH, at.minus(shoulder).length());
    Vector3 way = at.minus(shoulder).times(1 / distance);
    double along =
        Math.max(
            -upper,
            Math.min(
                upper, (upper * upper - lower * lower + distance * distance) / (2 * distance)));
    Vector3 out =
        SKELETON
            .world(pose, Joint.SPINE3.number())
            .rotation()
            .apply(new Vector3(-0.5, -0.3, left ? 1 : -1));
    Vector3 aside = out.minus(way.times(out.dot(way)));
    return shoulder
        .plus(way.times(along))
        .plus(
            aside.times(
                Math.sqrt(upper * upper - along * along) / Math.max(NO_LENGTH, aside.length())));
  }

  /** Turns a joint the short way, until the next one lies towards a point. */
  private static void aim(Pose pose, int joint, Vector3 point) {
    Transform now = SKELETON.world(pose, joint);
    Vector3 bone = place(pose, joint + 1).minus(now.position());
    Vector3 wanted = point.minus(now.position());
    Vector3 axis = bone.cross(wanted);
    Rotation swing =
        new Rotation(
            axis.x(), axis.y(), axis.z(), bone.length() * wanted.length() + bone.dot(wanted));
    turnInWorld(pose, joint, swing.normalised().times(now.rotation()));
  }

  private static void turnInWorld(Pose pose, int joint, Rotation turn) {
    Rotation parent = SKELETON.world(pose, SKELETON.joint(joint).parent()).rotation();
    Transform local = pose.get(joint);
    pose.set(joint, new Transform(local.scale(), parent.inverse().times(turn), local.position()));
  }

  private static Vector3 place(Pose pose, int joint) {
    return SKELETON.world(pose, joint).position();
  }
}
