package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** Where the matched joints of a take are in the world, at one moment. */
public record WorldPose(Map<Bone, Transform> joints) {
  public static WorldPose atRest(Take take, Map<Bone, Integer> matched) {
    return of(take.skeleton(), matched, joint -> take.skeleton().joint(joint).rest());
  }

  public static WorldPose at(Take take, Map<Bone, Integer> matched, double seconds) {
    return of(take.skeleton(), matched, joint -> take.joints().at(joint, seconds));
  }

  /** The skater's own bind pose. */
  static WorldPose bound() {
    Map<Bone, Transform> joints = new EnumMap<>(Bone.class);
    Bone.ALL.forEach(bone -> joints.put(bone, bone.bound()));
    return new WorldPose(joints);
  }

  private static WorldPose of(
      Skeleton skeleton, Map<Bone, Integer> matched, IntFunction<Transform> local) {
    Map<Integer, Transform> known = new HashMap<>(Map.of(Skeleton.NO_PARENT, Transform.IDENTITY));
    Map<Bone, Transform> joints = new EnumMap<>(Bone.class);
    matched.forEach((bone, joint) -> joints.put(bone, world(skeleton, joint, local, known)));
    return new WorldPose(joints);
  }

  private static Transform world(
      Skeleton skeleton, int joint, IntFunction<Transform> local, Map<Integer, Transform> known) {
    Transform world = known.get(joint);
    if (world == null) {
      world =
          world(skeleton, skeleton.joint(joint).parent(), local, known).compose(local.apply(joint));
      known.put(joint, world);
    }
    return world;
  }

  boolean has(Bone bone) {
    return joints.containsKey(bone);
  }

  Rotation rotation(Bone bone) {
    return Objects.requireNonNull(joints.get(bone)).rotation();
  }

  /** A bone's rotation in the frame of the nearest matched one above it, or else in the world. */
  public Rotation onParent(Bone bone) {
    Optional<Bone> parent = bone.parent();
    while (parent.isPresent() && !has(parent.get())) {
      parent = parent.get().parent();
    }
    return parent.isEmpty()
        ? rotation(bone)
        : rotation(parent.get()).inverse().times(rotation(bone)).normalised();
  }

  public Vector3 position(Bone bone) {
    return Objects.requireNonNull(joints.get(bone)).position();
  }

  /** From one joint to another; zero unless both were matched. */
  Vector3 line(Bone from, Bone to) {
    return has(from) && has(to) ? position(to).minus(position(from)) : Vector3.ZERO;
  }

  /** From the feet to the hip joints, summed over both legs. */
  Vector3 legs() {
    return line(Bone.LEFT_FOOT, Bone.LEFT_THIGH).plus(line(Bone.RIGHT_FOOT, Bone.RIGHT_THIGH));
  }

  /** Up along the trunk, of no particular length. */
  Vector3 trunk() {
    return has(Bone.LEFT_ARM) && has(Bone.RIGHT_ARM)
        ? line(Bone.HIPS, Bone.LEFT_ARM).plus(line(Bone.HIPS, Bone.RIGHT_ARM))
        : line(Bone.HIPS, Bone.HEAD);
  }

  /** Towards the body's left, of no particular length. */
  Vector3 left() {
    Vector3 hips = line(Bone.RIGHT_THIGH, Bone.LEFT_THIGH);
    return hips.length() > 0 ? hips : line(Bone.RIGHT_ARM, Bone.LEFT_ARM);
  }

  /** The mean length of those of these limbs that have one. */
  public OptionalDouble length(List<Bone.Limb> limbs) {
    return limbs.stream()
        .filter(limb -> limb.bones().stream().allMatch(this::has))
        .mapToDouble(
            limb ->
                line(limb.upper(), limb.lower()).length() + line(limb.lower(), limb.end()).length())
        .filter(length -> length > 0)
        .average();
  }

  /** How far the lower ankle is along an axis. */
  OptionalDouble lowerAnkle(Vector3 up) {
    return Bone.LEGS.stream()
        .map(Bone.Limb::end)
        .filter(this::has)
        .mapToDouble(foot -> Directions.dot(position(foot), up))
        .min();
  }

  /** The same pose, turned about the origin and scaled from it. */
  WorldPose moved(Rotation turn, double scale) {
    Map<Bone, Transform> moved = new EnumMap<>(Bone.class);
    joints.forEach(
        (bone, joint) ->
            moved.put(
                bone,
                Transform.of(
                    turn.times(joint.rotation()), turn.apply(joint.position()).times(scale))));
    return new WorldPose(moved);
  }
}
