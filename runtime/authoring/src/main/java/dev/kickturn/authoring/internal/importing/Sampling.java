package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.retargeting.Spin;
import dev.kickturn.authoring.internal.importing.retargeting.WorldPose;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** Evenly spaced moments of a take: so many spans, from one of its times to another. */
record Sampling(Take take, double from, double seconds, int spans) {
  /** A take that would need a lower rate than this to fit is refused. */
  private static final double LOWEST_FORCED_RATE = 10;

  /** How far a time may be off that was copied from a message. */
  private static final double PRINTED_ROUNDING = 0.001;

  private static final int MOST_SURVEYED = 3000;
  private static final double PROBES_A_SECOND = 240;
  private static final int MOST_PROBES = 12_000;

  /** The frames of a clip of so many joints: no denser than the rate, or than memory allows. */
  static Sampling ofClip(
      Take take, double earliest, ImportOptions options, int joints, Notes notes) {
    ImportOptions.Trim trim = options.trim();
    if (trim != null && trim.to() > take.duration() + PRINTED_ROUNDING) {
      throw notes.fault(
          "it lasts only %s, so its trim cannot end at %s"
              .formatted(Text.seconds(take.duration()), Text.seconds(trim.to())));
    }
    double to = trim == null ? take.duration() : Math.min(trim.to(), take.duration());
    double from = Math.min(Math.max(earliest, trim == null ? 0 : trim.from()), to);
    double seconds = to - from;
    double spans = spans(take, seconds, options.rate());
    long most = mostFrames(joints);
    if (spans >= most) {
      spans = most - 1.0;
      if (spans / seconds < LOWEST_FORCED_RATE) {
        throw notes.fault(
            "it lasts %s, and the game takes only %s such frames; trim it to a shorter part"
                .formatted(Text.seconds(seconds), most));
      }
      notes.warn(
          "it has only %s frames a second, since the game takes no more than %s such frames%s"
              .formatted(
                  Text.number(spans / seconds, 1),
                  most,
                  most < FasHeader.MAX_FRAMES
                      ? "; they leave a plugin no room for another clip"
                      : ""));
    }
    return new Sampling(take, from, seconds, (int) spans);
  }

  /** The game counts a board, whether or not the clip has one. */
  static long mostFrames(int joints) {
    return Math.min(Limits.POSE_BYTES / FasHeader.poseBytes(joints, 1, true), FasHeader.MAX_FRAMES);
  }

  /** Enough of the whole take to find its vertical and its floor. */
  static Sampling ofWhole(Take take, double earliest) {
    double seconds = take.duration() - earliest;
    double spans = spans(take, seconds, ImportOptions.DEFAULT.rate());
    return new Sampling(take, earliest, seconds, (int) Math.min(spans, MOST_SURVEYED));
  }

  int frames() {
    return spans + 1;
  }

  /** Seconds since the first frame. */
  double time(double frame) {
    return seconds * frame / Math.max(1, spans);
  }

  List<WorldPose> poses(DoubleFunction<WorldPose> body) {
    return IntStream.range(0, frames()).mapToObj(frame -> body.apply(from + time(frame))).toList();
  }

  /** Looks between the frames, and warns of the first {@link Spin} that they miss. */
  void checkPace(DoubleFunction<WorldPose> body, List<WorldPose> frames, Notes notes) {
    double wanted = Math.ceil(time(1) * Math.min(take.rate(), PROBES_A_SECOND) - 0.01);
    int hops = (int) Math.min(wanted, Math.max(2, MOST_PROBES / frames()));
    for (int span = 0; hops > 1 && span < spans; span++) {
      int frame = span;
      List<WorldPose> way =
          IntStream.rangeClosed(0, hops)
              .mapToObj(
                  hop ->
                      hop % hops == 0
                          ? frames.get(frame + hop / hops)
                          : body.apply(from + time(frame + (double) hop / hops)))
              .toList();
      for (Bone bone : frames.get(0).joints().keySet()) {
        List<Rotation> turns = way.stream().map(pose -> pose.onParent(bone)).toList();
        if (Spin.outruns(turns)) {
          notes.warn(Spin.warning(bone.label(), from + time(frame)));
          return;
        }
      }
    }
  }

  private static double spans(Take take, double seconds, double mostRate) {
    // The allowance is for times that were rounded in the file.
    return seconds > 0
        ? Math.max(1, Math.floor(seconds * Math.min(mostRate, take.rate()) + 0.01))
        : 0;
  }
}
