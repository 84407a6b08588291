package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.Map;

/** Keyed turns and moves, which are added to a pose. */
final class Offsets {
  private static final Skeleton SKELETON = SkaterRig.skeleton();
  private static final Pose BIND = SKELETON.restPose();

  private final Map<Integer, Map<Channel, KeyedNumber>> numbers;

  Offsets(Map<Integer, Map<Channel, KeyedNumber>> numbers) {
    this.numbers = numbers;
  }

  boolean isEmpty() {
    return numbers.isEmpty();
  }

  JointSet joints() {
    return JointSet.of(numbers.keySet().stream().mapToInt(Integer::intValue).toArray());
  }

  double end() {
    return numbers.values().stream()
        .flatMap(it -> it.values().stream())
        .mapToDouble(KeyedNumber::end)
        .max()
        .orElse(0);
  }

  /** The turn about the upright that takes +Z to where these hips face. */
  static Rotation headingOf(Transform hips) {
    Vector3 ahead =
        hips.rotation()
            .normalised()
            .times(BIND.get(SkaterRig.HIPS).rotation().inverse())
            .apply(Vector3.Z);
    return Rotation.about(Vector3.Y, StrictMath.atan2(ahead.x(), ahead.z()));
  }

  /** The pose has the board as its last joint. */
  void apply(double seconds, Rotation heading, Pose pose) {
    numbers.forEach(
        (joint, ofJoint) -> {
          Rotation axes = axesOf(joint, heading);
          Rotation turn =
              turn(ofJoint, Channel.YAW, Vector3.Y, seconds)
                  .times(turn(ofJoint, Channel.PITCH, Vector3.X, seconds))
                  .times(turn(ofJoint, Channel.ROLL, Vector3.Z, seconds));
          Vector3 move =
              new Vector3(
                  value(ofJoint, Channel.LEFT, seconds),
                  value(ofJoint, Channel.UP, seconds),
                  value(ofJoint, Channel.FORWARD, seconds));
          Transform before = pose.get(joint);
          pose.set(
              joint,
              new Transform(
                  before.scale(),
                  axes.times(turn).times(axes.inverse()).times(before.rotation()).normalised(),
                  before.position().plus(axes.apply(move))));
        });
  }

  /** Takes left, up and forward into the frame of a joint's parent. */
  private static Rotation axesOf(int joint, Rotation heading) {
    if (joint == Targets.BOARD) {
      return SkaterRig.RIDDEN_BOARD.rotation();
    }
    return joint == SkaterRig.HIPS
        ? heading
        : SKELETON.world(BIND, SKELETON.joint(joint).parent()).rotation().inverse();
  }

  private static Rotation turn(
      Map<Channel, KeyedNumber> numbers, Channel channel, Vector3 axis, double seconds) {
    return Rotation.about(axis, Math.toRadians(value(numbers, channel, seconds)));
  }

  private static double value(Map<Channel, KeyedNumber> numbers, Channel channel, double seconds) {
    KeyedNumber number = numbers.get(channel);
    return number == null ? 0 : number.at(seconds);
  }
}
