package dev.kickturn.authoring.internal.importing.retargeting;

import static dev.kickturn.authoring.internal.importing.take.Directions.unit;
import static java.util.Objects.requireNonNull;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Works out the T-pose of a take whose file has no rest pose to trust. Each bone is aimed as it is
 * in a T-pose, and then rolled until one of its own axes lies along the world's, as riggers leave
 * them. The result has Y up and faces +Z.
 */
final class Straightening {
  private static final int MOST_SAMPLES = 31;

  /** An axis of a bone's own that is this near to its line is taken to be that line. */
  private static final double NEAR = Math.cos(Math.toRadians(25));

  /** A limb that is bent more than this shows which way its hinge lies. */
  private static final double BENT = Math.sin(Math.toRadians(25));

  /** How steeply the line from ankle to toes falls in a foot that stands flat. */
  private static final double FLATTEST_FOOT = 0;

  private static final double STEEPEST_FOOT = Math.toRadians(42);

  private static final Vector3 DOWN = new Vector3(0, -1, 0);
  private static final Vector3 NECK = unit(new Vector3(0, 1, 0.2));
  private static final List<Bone> TRUNK =
      List.of(
          Bone.HIPS,
          Bone.SPINE,
          Bone.SPINE_1,
          Bone.SPINE_2,
          Bone.CHEST,
          Bone.NECK,
          Bone.NECK_1,
          Bone.HEAD);

  private final WorldPose pose;
  private final Vector3 flatFoot;

  /** For each bone, the turn in the world that straightens it. */
  private final Map<Bone, Rotation> turns = new EnumMap<>(Bone.class);

  private Straightening(WorldPose pose, Vector3 flatFoot) {
    this.pose = pose;
    this.flatFoot = flatFoot;
    Bone.ALL.stream().filter(pose::has).forEach(bone -> turns.put(bone, straighten(bone)));
  }

  /** One frame can mislead by a quarter turn, so each bone gets what most frames agree on. */
  static WorldPose of(List<WorldPose> frames, Vector3 up) {
    Map<Bone, List<WorldPose>> standing = standing(frames, up);
    double slope = footSlope(standing, up);
    Vector3 flatFoot = new Vector3(0, -StrictMath.sin(slope), StrictMath.cos(slope));
    int count = Math.min(MOST_SAMPLES, frames.size());
    List<Straightening> samples =
        IntStream.range(0, count)
            .mapToObj(at -> new Straightening(frames.get(at * frames.size() / count), flatFoot))
            .toList();
    WorldPose first = frames.get(0);
    Map<Bone, Transform> joints = new EnumMap<>(Bone.class);
    for (Bone bone : samples.get(0).turns.keySet()) {
      Vector3 place =
          first
              .above(bone)
              .map(
                  parent ->
                      requireNonNull(joints.get(parent))
                          .compose(
                              Transform.of(
                                  Rotation.IDENTITY,
                                  first.rotation(parent).inverse().apply(first.line(parent, bone))))
                          .position())
              .orElse(Vector3.ZERO);
      Rotation turn = mostTypical(samples.stream().map(it -> it.straight(bone)).toList());
      if (slope < STEEPEST_FOOT && standing.containsKey(bone)) {
        Vector3 soleUp =
            standing.get(bone).stream()
                .map(it -> it.rotation(bone).inverse().apply(up))
                .reduce(Vector3.ZERO, Vector3::plus);
        turn = roll(flatFoot, turn.apply(soleUp), Vector3.Y).times(turn);
      }
      joints.put(bone, Transform.of(turn, place));
    }
    return new WorldPose(joints, first.toes());
  }

  /** For each foot with toes, the frames in which it stands flat, as its ankle is at its lowest. */
  private static Map<Bone, List<WorldPose>> standing(List<WorldPose> frames, Vector3 up) {
    WorldPose first = frames.get(0);
    double floor =
        frames.stream()
            .flatMapToDouble(it -> it.lowerAnkle(up).stream())
            .sorted()
            .skip(frames.size() / 20)
            .findFirst()
            .orElse(0);
    double near = floor + first.length(Bone.LEGS).orElse(0) / 50;
    Map<Bone, List<WorldPose>> standing = new EnumMap<>(Bone.class);
    for (Bone foot : first.toes().keySet()) {
      standing.put(foot, frames.stream().filter(it -> it.position(foot).dot(up) <= near).toList());
    }
    standing.values().removeIf(List::isEmpty);
    return standing;
  }

  /** The lower quartile, since a heel that lifts only adds to it. */
  private static double footSlope(Map<Bone, List<WorldPose>> standing, Vector3 up) {
    double[] slopes =
        standing.entrySet().stream()
            .flatMapToDouble(
                foot ->
                    foot.getValue().stream()
                        .mapToDouble(
                            it -> StrictMath.asin(-unit(it.toeLine(foot.getKey())).dot(up))))
            .sorted()
            .toArray();
    return slopes.length == 0
        ? STEEPEST_FOOT
        : Math.max(FLATTEST_FOOT, Math.min(STEEPEST_FOOT, slopes[slopes.length / 4]));
  }

  private static Rotation mostTypical(List<Rotation> turns) {
    return Collections.min(
        turns, Comparator.comparingDouble(one -> turns.stream().mapToDouble(one::angleTo).sum()));
  }

  private Rotation straight(Bone bone) {
    return requireNonNull(turns.get(bone)).times(pose.rotation(bone)).normalised();
  }

  private Rotation straighten(Bone bone) {
    if (bone == Bone.HIPS) {
      Vector3 left = unit(pose.left());
      Vector3 up = unit(Directions.across(alongTrunk(bone), left));
      return Rotation.ofAxes(left, up, left.cross(up)).inverse();
    }
    Rotation carried = requireNonNull(turns.get(pose.above(bone).orElseThrow()));
    if (bone == Bone.HEAD) {
      return squared(bone, carried);
    }
    if (TRUNK.contains(bone)) {
      Vector3 wanted = TRUNK.indexOf(bone) < TRUNK.indexOf(Bone.NECK) ? Vector3.Y : NECK;
      return rolledSquare(bone, aimed(carried, alongTrunk(bone), wanted), wanted);
    }
    return Bone.LIMBS.stream()
        .filter(limb -> limb.bones().contains(bone))
        .findFirst()
        .map(limb -> ofLimb(limb, bone, carried))
        .orElse(carried);
  }

  private Rotation ofLimb(Bone.Limb limb, Bone bone, Rotation carried) {
    boolean leg = Bone.LEGS.contains(limb);
    if (bone == limb.end()) {
      return pose.toeLine(bone).length() == 0
          ? squared(bone, carried)
          : rolledSquare(bone, aimed(carried, pose.toeLine(bone), flatFoot), flatFoot);
    }
    Vector3 wanted = leg ? DOWN : Vector3.X.times(limb.equals(Bone.ARMS.get(0)) ? 1 : -1);
    Vector3 lower = unit(pose.line(limb.lower(), limb.end()));
    Rotation aimed =
        aimed(carried, bone == limb.upper() ? pose.line(bone, limb.lower()) : lower, wanted);
    Vector3 bend = Directions.across(aimed.apply(lower), wanted);
    // A knee bends back, and an elbow forwards.
    return bend.length() > BENT
        ? roll(wanted, bend, Vector3.Z.times(leg ? -1 : 1)).times(aimed)
        : rolledSquare(bone, aimed, wanted);
  }

  private Vector3 alongTrunk(Bone bone) {
    Vector3 line =
        unit(
            TRUNK.stream()
                .skip(TRUNK.indexOf(bone) + 1L)
                .map(next -> pose.line(bone, next))
                .filter(it -> it.length() > 0)
                .findFirst()
                .orElseGet(pose::trunk));
    Rotation own = pose.rotation(bone);
    Vector3 axis = own.apply(Directions.nearestAxis(own.inverse().apply(line)));
    return axis.dot(line) > NEAR ? axis : line;
  }

  private static Rotation aimed(Rotation carried, Vector3 line, Vector3 wanted) {
    return Directions.swing(carried.apply(line), wanted).times(carried);
  }

  /** Turns a bone by the least that puts all of its own axes along the world's. */
  private Rotation squared(Bone bone, Rotation turn) {
    Rotation own = turn.times(pose.rotation(bone));
    Vector3 up = own.apply(Directions.nearestAxis(own.inverse().apply(Vector3.Y)));
    return rolledSquare(bone, Directions.swing(up, Vector3.Y).times(turn), Vector3.Y);
  }

  private Rotation rolledSquare(Bone bone, Rotation turn, Vector3 along) {
    Vector3 side = Math.abs(along.x()) > 0.5 ? Vector3.Z : Vector3.X;
    Rotation own = turn.times(pose.rotation(bone));
    return roll(along, own.apply(Directions.nearestAxis(own.inverse().apply(side))), side)
        .times(turn);
  }

  /** The turn about an axis that brings one direction nearest to another. */
  private static Rotation roll(Vector3 axis, Vector3 from, Vector3 to) {
    return Rotation.about(
        axis, StrictMath.atan2(from.cross(to).dot(axis), Directions.across(from, axis).dot(to)));
  }
}
