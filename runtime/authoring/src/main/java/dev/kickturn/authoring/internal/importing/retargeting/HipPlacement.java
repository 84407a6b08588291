package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Where the hips go, so that the motion stays in place and the feet meet the ground. */
public final class HipPlacement {
  /** The height of a standing skater's ankles, from the joint that places him. */
  private static final double ANKLES = -0.86;

  /** Metres that the hips may stray sideways: enough to shift his weight from foot to foot. */
  private static final double WIDEST_SWAY = 0.3;

  /** Metres that the feet must rise to count as a jump, and as off the ground. */
  private static final double LOWEST_JUMP = 0.1;

  private static final double OFF_THE_GROUND = 0.04;

  private final List<WorldPose> frames;

  /** For each frame, how far the lower foot is off the ground. */
  private final double[] lifts;

  private final double swayShare;

  /** The frames are a part of the whole take, which gives the floor. */
  public HipPlacement(List<WorldPose> frames, List<WorldPose> whole) {
    this.frames = frames;
    double[] heights = whole.stream().mapToDouble(HipPlacement::height).toArray();
    // Not the very lowest, which in a capture is a glitch. With no feet, the start is standing.
    double floor =
        hasFeet() ? Arrays.stream(heights).sorted().toArray()[heights.length / 20] : heights[0];
    lifts = frames.stream().mapToDouble(frame -> height(frame) - floor).toArray();
    double widest =
        IntStream.range(0, frames.size()).mapToDouble(it -> sway(it).length()).max().orElse(0);
    swayShare = widest > WIDEST_SWAY ? WIDEST_SWAY / widest : 1;
  }

  /** From the first frame's hips to the last's, along the ground. */
  public Vector3 travel() {
    return fromStart(frames.size() - 1);
  }

  /** The hips' offset from where they are in a standing skater, given his pose about them. */
  public Vector3 offset(int frame, WorldPose pose) {
    double rise = lifts[frame];
    if (hasFeet()) {
      // By the feet, since the hips' own height suits only legs of the take's proportions.
      double lowest =
          Bone.ALL.stream().mapToDouble(bone -> pose.position(bone).y()).min().orElseThrow();
      double height = Math.max(rise - pose.lowerAnkle(Vector3.Y).orElseThrow(), -lowest);
      rise = ANKLES + height - SkaterRig.LIVE_HIPS.position().y();
    }
    return sway(frame).times(swayShare).plus(Vector3.Y.times(rise));
  }

  /** Marks the last frame on the ground before the highest jump, and the first after it. */
  public FasContent marked(FasContent clip, Notes notes) {
    int top = IntStream.range(0, lifts.length).reduce(0, (a, b) -> lifts[b] > lifts[a] ? b : a);
    if (lifts[top] < LOWEST_JUMP) {
      notes.warn("no takeoff or landing was found: the feet never both rise 10 cm");
      return clip;
    }
    int takeoff = top;
    while (takeoff > 0 && lifts[takeoff] > OFF_THE_GROUND) {
      takeoff--;
    }
    int landing = top;
    while (landing < lifts.length - 1 && lifts[landing] > OFF_THE_GROUND) {
      landing++;
    }
    notes.report("takeoff", Text.seconds(clip.body().time(takeoff)));
    notes.report("landing", Text.seconds(clip.body().time(landing)));
    return clip.withMarks(clip.body().time(takeoff), clip.body().time(landing));
  }

  private static double height(WorldPose pose) {
    return pose.lowerAnkle(Vector3.Y).orElse(pose.position(Bone.HIPS).y());
  }

  private boolean hasFeet() {
    return frames.get(0).lowerAnkle(Vector3.Y).isPresent();
  }

  /** What is left after the steady travel is taken out, so that a loop stays closed. */
  private Vector3 sway(int frame) {
    return fromStart(frame).minus(travel().times((double) frame / Math.max(1, frames.size() - 1)));
  }

  private Vector3 fromStart(int frame) {
    return Directions.across(
        frames.get(frame).position(Bone.HIPS).minus(frames.get(0).position(Bone.HIPS)), Vector3.Y);
  }
}
