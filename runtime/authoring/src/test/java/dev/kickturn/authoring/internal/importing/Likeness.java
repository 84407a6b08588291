package dev.kickturn.authoring.internal.importing;

import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Measures an imported clip against its source, as {@link Reference} works that out. */
final class Likeness {
  /**
   * The left arm's three joints, the left leg's and the head, as each family of files names them.
   */
  private static final List<List<String>> NAMINGS =
      Stream.of(
              "LeftArm LeftForeArm LeftHand LeftUpLeg LeftLeg LeftFoot Head",
              "LeftShoulder LeftElbow LeftWrist LeftHip LeftKnee LeftAnkle Head",
              "upperarm.l lowerarm.l wrist.l upperleg.l lowerleg.l foot.l head",
              "leftUpperArm leftLowerArm leftHand leftUpperLeg leftLowerLeg leftFoot head",
              "lShldr lForeArm lHand lThigh lShin lFoot head",
              "J_Bip_L_UpperArm J_Bip_L_LowerArm J_Bip_L_Hand J_Bip_L_UpperLeg J_Bip_L_LowerLeg J_Bip_L_Foot J_Bip_C_Head")
          .map(it -> List.of(it.split(" ", -1)))
          .toList();

  private static final int ARM = 0;
  private static final int THIGH = 3;
  private static final int FOOT = 5;
  private static final int HEAD = 6;
  private static final List<Boolean> SIDES = List.of(false, true);
  private static final Skeleton SKATER = SkaterRig.skeleton();

  /** The floor under a standing skater, and his heel and toes from an ankle in the bind pose. */
  private static final double FLOOR = -0.95;

  private static final List<Vector3> SOLE =
      List.of(new Vector3(0, -0.09, -0.07), new Vector3(0, -0.09, 0.19));

  private final List<String> naming;
  private final Map<String, Matrix> rest;
  private final List<Map<String, Matrix>> sources = new ArrayList<>();
  private final List<Pose> poses = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();
  private final Rotation upright;
  private final double step;

  private record Pair(String part, Vector3 source, Vector3 skater) {}

  /** The clip starts so many seconds into the source, whose standing pose is {@code rest}. */
  Likeness(FasContent clip, Reference source, double start, Map<String, Matrix> rest) {
    this.rest = rest;
    naming = naming(source).orElseThrow();
    step = clip.duration() / Math.max(1, clip.body().frames() - 1);
    for (int frame = 0;
        frame < clip.body().frames() && start + frame * step <= source.duration() + 1e-3;
        frame++) {
      poses.add(new Pose(SkaterRig.JOINTS));
      clip.body().frame(frame, poses.get(frame));
      sources.add(source.world().apply(start + clip.body().time(frame)));
      pairUp(sources.get(frame), poses.get(frame));
    }
    // A capture starts on its feet. A glTF file has Y up, and may start lying down.
    Vector3 leg = line(at -> theirs(sources.get(0), at, false), FOOT, THIGH);
    upright = ImportTest.turn(Vector3.X, source.name() == null && leg.z() > leg.y() ? -90 : 0);
  }

  static Optional<List<String>> naming(Reference source) {
    return NAMINGS.stream().filter(source.world().apply(0).keySet()::containsAll).findFirst();
  }

  /** For limbs, trunk, shoulders, feet and head, the greatest angle between the two. */
  Map<String, Double> worstDegrees() {
    Rotation toSkater = heading().times(upright);
    Map<String, Double> worst = new TreeMap<>();
    pairs.forEach(
        it ->
            worst.merge(
                it.part, ImportTest.degrees(toSkater.apply(it.source), it.skater), Math::max));
    return worst;
  }

  /**
   * The metres a second by which his ankles move more than the source's, while those are down and
   * slow.
   */
  double extraSliding() {
    double scale =
        legLength(at -> ours(poses.get(0), at, false).position())
            / legLength(at -> theirs(sources.get(0), at, false));
    int apart = step == 0 ? 1 : (int) Math.max(1, Math.round(0.1 / step));
    DoubleSummaryStatistics extra = new DoubleSummaryStatistics();
    for (boolean right : SIDES) {
      List<Vector3> ankles =
          sources.stream().map(it -> upright.apply(theirs(it, FOOT, right)).times(scale)).toList();
      double floor =
          sources.stream()
              .mapToDouble(
                  it ->
                      Math.min(
                              upright.apply(theirs(it, FOOT, false)).y(),
                              upright.apply(theirs(it, FOOT, true)).y())
                          * scale)
              .sorted()
              .toArray()[sources.size() / 20];
      for (int frame = apart; frame < poses.size(); frame++) {
        double source =
            ankles.get(frame).minus(ankles.get(frame - apart)).length() / (apart * step);
        if (ankles.get(frame).y() < floor + 0.03 && source < 0.2) {
          Vector3 way =
              ours(poses.get(frame), FOOT, right)
                  .position()
                  .minus(ours(poses.get(frame - apart), FOOT, right).position());
          extra.accept(Math.hypot(way.x(), way.z()) / (apart * step) - source);
        }
      }
    }
    return extra.getAverage();
  }

  /** Whether the source's hip joints are more than half a leg apart. A person's are a quarter. */
  boolean hasCartoonLegs() {
    return theirs(rest, THIGH, false).minus(theirs(rest, THIGH, true)).length()
        > legLength(at -> theirs(rest, at, false)) / 2;
  }

  /** The most metres that a heel or a toe is under the floor. */
  double deepestSole() {
    double deepest = 0;
    for (Pose pose : poses) {
      for (boolean right : SIDES) {
        for (Vector3 end : SOLE) {
          deepest =
              Math.max(
                  deepest,
                  FLOOR
                      - ours(pose, FOOT, right)
                          .position()
                          .plus(carried(pose, FOOT, right, end))
                          .y());
        }
      }
    }
    return deepest;
  }

  private void pairUp(Map<String, Matrix> world, Pose pose) {
    for (boolean right : SIDES) {
      for (int bone : new int[] {ARM, ARM + 1, THIGH, THIGH + 1}) {
        pairs.add(
            new Pair(
                "limbs",
                line(at -> theirs(world, at, right), bone, bone + 1),
                line(at -> ours(pose, at, right).position(), bone, bone + 1)));
      }
    }
    pairs.add(
        new Pair(
            "trunk",
            line(at -> theirs(world, at, false).plus(theirs(world, at, true)), THIGH, ARM),
            line(
                at -> ours(pose, at, false).position().plus(ours(pose, at, true).position()),
                THIGH,
                ARM)));
    pairs.add(
        new Pair(
            "shoulders",
            theirs(world, ARM, false).minus(theirs(world, ARM, true)),
            ours(pose, ARM, false).position().minus(ours(pose, ARM, true).position())));
    // A foot and a head have no line that all rigs share, so what pointed ahead at rest is
    // followed.
    Vector3 trunk = line(at -> theirs(rest, at, false).plus(theirs(rest, at, true)), FOOT, ARM);
    Vector3 up = Math.abs(trunk.z()) > Math.abs(trunk.y()) ? Vector3.Z : Vector3.Y;
    Vector3 ahead = theirs(rest, THIGH, false).minus(theirs(rest, THIGH, true)).cross(up);
    for (boolean right : SIDES) {
      String foot = onSide(naming.get(FOOT), right);
      pairs.add(
          new Pair(
              "feet",
              world.get(foot).carry(rest.get(foot), ahead),
              carried(pose, FOOT, right, Vector3.Z)));
    }
    String head = naming.get(HEAD);
    pairs.add(
        new Pair(
            "head",
            world.get(head).carry(rest.get(head), ahead),
            carried(pose, HEAD, false, Vector3.Z)));
    pairs.add(
        new Pair(
            "head",
            world.get(head).carry(rest.get(head), up),
            carried(pose, HEAD, false, Vector3.Y)));
  }

  /** The one turn about the vertical that best fits the limbs of the whole clip. */
  private Rotation heading() {
    double sine = 0;
    double cosine = 0;
    for (Pair pair : pairs) {
      if (pair.part.equals("limbs")) {
        Vector3 from = upright.apply(pair.source);
        sine += from.cross(pair.skater).y();
        cosine += from.x() * pair.skater.x() + from.z() * pair.skater.z();
      }
    }
    return Rotation.about(Vector3.Y, Math.atan2(sine, cosine));
  }

  private Vector3 theirs(Map<String, Matrix> world, int joint, boolean right) {
    return world.get(onSide(naming.get(joint), right)).column(3);
  }

  private static Transform ours(Pose pose, int joint, boolean right) {
    return SKATER.world(
        pose, SKATER.indexOf(onSide(NAMINGS.get(0).get(joint), right)).orElseThrow());
  }

  private static Vector3 carried(Pose pose, int joint, boolean right, Vector3 inBindPose) {
    return ours(pose, joint, right)
        .rotation()
        .times(ours(SKATER.restPose(), joint, right).rotation().inverse())
        .apply(inBindPose);
  }

  private static Vector3 line(IntFunction<Vector3> place, int from, int to) {
    return place.apply(to).minus(place.apply(from));
  }

  private static double legLength(IntFunction<Vector3> place) {
    return line(place, THIGH, THIGH + 1).length() + line(place, THIGH + 1, FOOT).length();
  }

  private static String onSide(String left, boolean right) {
    return right
        ? left.replace("Left", "Right")
            .replace("left", "right")
            .replace(".l", ".r")
            .replace("_L_", "_R_")
            .replaceFirst("^l(?=[A-Z])", "r")
        : left;
  }
}
