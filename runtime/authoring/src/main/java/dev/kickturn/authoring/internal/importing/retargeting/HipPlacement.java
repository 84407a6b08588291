package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the hips go, so that the motion stays in place and the soles meet the ground. */
public final class HipPlacement {
  /**
   * The height of a standing skater's ankles from the joint that places him, and above his soles.
   */
  private static final double ANKLES = -0.86;

  private static final double ANKLE_HEIGHT = 0.09;

  /** The corners of a sole, from its ankle in the bind pose. */
  private static final List<Vector3> SOLE =
      Stream.of(-0.04, 0.04)
          .flatMap(
              across ->
                  Stream.of(-0.07, 0.19).map(along -> new Vector3(across, -ANKLE_HEIGHT, along)))
          .toList();

  /** Metres that the feet must rise to count as a jump, and as off the ground. */
  private static final double LOWEST_JUMP = 0.1;

  private static final double OFF_THE_GROUND = 0.04;

  private final WorldPose bound = WorldPose.bound();
  private final boolean hasFeet;
  private final GroundPath path;
  private final Planting planting;
  private final double sliding;
  private final double footTilt;

  /** For each frame, how far the lower foot is off the ground. */
  private final double[] lifts;

  /** The last frame on the ground, and the first after. */
  public record Jump(int takeoff, int landing) {}

  /** The frames are a part of the whole take, so many seconds apart. */
  public HipPlacement(
      WorldPose rest, List<WorldPose> frames, List<WorldPose> whole, double step, Travel travel) {
    Contacts contacts = new Contacts(rest, frames, whole, step);
    hasFeet = !rest.feet().isEmpty();
    path = GroundPath.of(frames, contacts, travel);
    lifts = contacts.lifts();
    planting =
        Planting.of(
            frames, frames.stream().map(new Retargeter(rest)::pose).toList(), contacts, step);
    sliding = planting.sliding(frames, contacts, step);
    footTilt = FootTilt.of(planting.poses(), contacts, step);
  }

  /** The skater about his hips. */
  public WorldPose pose(int frame) {
    return planting.poses().get(frame);
  }

  /** The hips' offset from where they are in a standing skater. */
  public Vector3 offset(int frame) {
    Vector3 shift = path.onTreadmill() ? Vector3.ZERO : planting.shifts().get(frame);
    return path.places().get(frame).plus(shift).plus(Vector3.Y.times(rise(frame)));
  }

  /** The metres from his first place to his last. */
  public double travelKept() {
    return path.places().get(lifts.length - 1).length();
  }

  /** The metres a second of sliding that legs of other proportions leave to planted feet. */
  public double sliding() {
    return sliding;
  }

  /** The degrees by which his soles stay tilted while he stands. */
  public double footTilt() {
    return footTilt;
  }

  public boolean isOnTreadmill() {
    return path.onTreadmill();
  }

  public Optional<Jump> highestJump() {
    int top = IntStream.range(0, lifts.length).reduce(0, (a, b) -> lifts[b] > lifts[a] ? b : a);
    int takeoff = top;
    while (takeoff > 0 && lifts[takeoff] > OFF_THE_GROUND) {
      takeoff--;
    }
    int landing = top;
    while (landing < lifts.length - 1 && lifts[landing] > OFF_THE_GROUND) {
      landing++;
    }
    return lifts[top] < LOWEST_JUMP ? Optional.empty() : Optional.of(new Jump(takeoff, landing));
  }

  /**
   * The game's own jump carries a trick, so the take's must go. What goes is the parabola that best
   * fits the hips, which leaves a tuck or a flip as it was.
   */
  public void removeArc(Jump jump) {
    int first = jump.takeoff();
    int spans = Math.min(jump.landing(), lifts.length - 1) - first;
    if (IntStream.range(1, spans).noneMatch(at -> lifts[first + at] >= LOWEST_JUMP)) {
      return;
    }
    IntToDoubleFunction arch = at -> (double) at * (spans - at);
    IntToDoubleFunction above =
        at -> rise(first + at) - rise(first) - (rise(first + spans) - rise(first)) * at / spans;
    double height =
        IntStream.range(1, spans)
                .mapToDouble(at -> arch.applyAsDouble(at) * above.applyAsDouble(at))
                .sum()
            / IntStream.range(1, spans).mapToDouble(arch).map(it -> it * it).sum();
    for (int at = 1; at < spans; at++) {
      lifts[first + at] =
          Math.max(0, lifts[first + at] - Math.max(0, height) * arch.applyAsDouble(at));
    }
  }

  /** By the feet, since the hips' own height suits only legs of the take's proportions. */
  private double rise(int frame) {
    if (!hasFeet) {
      return lifts[frame];
    }
    WorldPose pose = pose(frame);
    double sole =
        pose.feet().stream().mapToDouble(foot -> lowestOfSole(pose, foot)).min().orElseThrow();
    double lowestJoint =
        Bone.ALL.stream()
            .filter(bone -> !pose.feet().contains(bone))
            .mapToDouble(bone -> pose.position(bone).y())
            .min()
            .orElseThrow();
    return ANKLES
        + Math.max(lifts[frame] - sole - ANKLE_HEIGHT, -lowestJoint)
        - SkaterRig.LIVE_HIPS.position().y();
  }

  private double lowestOfSole(WorldPose pose, Bone foot) {
    Rotation turn = pose.rotation(foot).times(bound.rotation(foot).inverse());
    return pose.position(foot).y()
        + SOLE.stream().mapToDouble(corner -> turn.apply(corner).y()).min().orElseThrow();
  }
}
