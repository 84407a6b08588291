package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Where the matched joints of a take are in the world, at one moment.
 *
 * @param toes for each foot that has any, the way to them in the foot's own frame
 */
public record WorldPose(Map<Bone, Transform> joints, Map<Bone, Vector3> toes) {
  WorldPose(Map<Bone, Transform> joints) {
    this(joints, Map.of());
  }

  public static WorldPose atRest(Take take, Map<Bone, Integer> matched) {
    List<Transform> places = take.restingPlaces();
    Map<Integer, List<Integer>> children = take.children();
    Map<Bone, Transform> joints = new EnumMap<>(Bone.class);
    Map<Bone, Vector3> toes = new EnumMap<>(Bone.class);
    matched.forEach((bone, joint) -> joints.put(bone, places.get(joint)));
    for (Bone.Limb leg : Bone.LEGS) {
      Integer foot = matched.get(leg.end());
      if (foot != null) {
        Transform ankle = places.get(foot);
        children.getOrDefault(foot, List.of()).stream()
            .map(
                child ->
                    ankle
                        .rotation()
                        .inverse()
                        .apply(places.get(child).position().minus(ankle.position())))
            .filter(way -> way.length() > 0)
            .max(Comparator.comparingDouble(Vector3::length))
            .ifPresent(way -> toes.put(leg.end(), way));
      }
    }
    return new WorldPose(joints, toes);
  }

  /** The same joints as in this pose, at a time of their take. */
  public WorldPose at(Take take, Map<Bone, Integer> matched, double seconds) {
    Map<Integer, Transform> known = new HashMap<>(Map.of(Skeleton.NO_PARENT, Transform.IDENTITY));
    Map<Bone, Transform> moved = new EnumMap<>(Bone.class);
    matched.forEach(
        (bone, joint) ->
            moved.put(
                bone, world(take.skeleton(), joint, it -> take.joints().at(it, seconds), known)));
    return new WorldPose(moved, toes);
  }

  /** The skater's own bind pose. */
  static WorldPose bound() {
    Map<Bone, Transform> joints = new EnumMap<>(Bone.class);
    Bone.ALL.forEach(bone -> joints.put(bone, bone.bound()));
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
    Optional<Bone> parent = above(bone);
    return parent.isEmpty()
        ? rotation(bone)
        : rotation(parent.get()).inverse().times(rotation(bone)).normalised();
  }

  /** The nearest matched bone above one. */
  Optional<Bone> above(Bone bone) {
    return bone.parent().flatMap(parent -> has(parent) ? Optional.of(parent) : above(parent));
  }

  /** From an ankle to its toes; zero if it has none. */
  Vector3 toeLine(Bone foot) {
    return rotation(foot).apply(toes.getOrDefault(foot, Vector3.ZERO));
  }

  /** The feet that were matched. */
  List<Bone> feet() {
    return Bone.LEGS.stream().map(Bone.Limb::end).filter(this::has).toList();
  }

  /** The greatest angle by which a bone differs from that of another pose of the take. */
  public double angleTo(WorldPose other) {
    return joints.keySet().stream()
        .mapToDouble(bone -> rotation(bone).angleTo(other.rotation(bone)))
        .max()
        .orElse(0);
  }

  /** Whether both arms are straight and stretched out to the sides. */
  public boolean isTPose() {
    Vector3 span = line(Bone.RIGHT_HAND, Bone.LEFT_HAND);
    return span.length() > 0
        && Bone.ARMS.stream()
            .flatMap(arm -> Stream.of(line(arm.upper(), arm.lower()), line(arm.lower(), arm.end())))
            .allMatch(bone -> Math.abs(Directions.unit(bone).dot(Directions.unit(span))) > 0.95);
  }

  /** With a leg swung about its hip joint. The foot does not turn. */
  WorldPose swung(Bone.Limb leg, Rotation swing) {
    Map<Bone, Transform> swung = new EnumMap<>(joints);
    for (Bone bone : leg.bones()) {
      Rotation turn = bone == leg.end() ? rotation(bone) : swing.times(rotation(bone));
      swung.put(
          bone,
          Transform.of(turn, position(leg.upper()).plus(swing.apply(line(leg.upper(), bone)))));
    }
    return new WorldPose(swung, toes);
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

  Vector3 shoulderLine() {
    return line(Bone.RIGHT_ARM, Bone.LEFT_ARM);
  }

  /** From the hip joints to the shoulder joints, summed over both sides. */
  Vector3 backLine() {
    return line(Bone.LEFT_THIGH, Bone.LEFT_ARM).plus(line(Bone.RIGHT_THIGH, Bone.RIGHT_ARM));
  }

  /** Towards the body's left, of no particular length. */
  Vector3 left() {
    Vector3 hips = line(Bone.RIGHT_THIGH, Bone.LEFT_THIGH);
    return hips.length() > 0 ? hips : shoulderLine();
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
    return feet().stream().mapToDouble(foot -> Directions.dot(position(foot), up)).min();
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
    Map<Bone, Vector3> scaled = new EnumMap<>(Bone.class);
    toes.forEach((foot, way) -> scaled.put(foot, way.times(scale)));
    return new WorldPose(moved, scaled);
  }
}
