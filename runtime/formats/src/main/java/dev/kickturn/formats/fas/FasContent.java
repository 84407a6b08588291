package dev.kickturn.formats.fas;

import dev.kickturn.Stance;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a clip holds, ready to play or to write: the content of a file, or a recording.
 *
 * @param board one joint at the body's times: the board's mount relative to {@link
 *     SkaterRig#PLACEMENT}
 * @param takeoff seconds into the clip, or {@link #NO_MARK}
 * @param landing seconds into the clip, or {@link #NO_MARK}
 * @param rotationOnly joints that take the clip's rotation but keep the live position
 */
public record FasContent(
    Motion body, @Nullable Motion board, float takeoff, float landing, JointSet rotationOnly) {
  public static final float NO_MARK = -1;

  public FasContent {
    if (board != null && (board.joints() != 1 || !sameTimes(body, board))) {
      throw new IllegalArgumentException("The board must be one joint, at the body's times");
    }
  }

  /** A clip with no board and no marks. */
  public static FasContent of(Motion body) {
    return new FasContent(body, null, NO_MARK, NO_MARK, JointSet.NONE);
  }

  public FasContent withBoard(@Nullable Motion board) {
    return new FasContent(body, board, takeoff, landing, rotationOnly);
  }

  public FasContent withMarks(double takeoff, double landing) {
    return new FasContent(body, board, (float) takeoff, (float) landing, rotationOnly);
  }

  public FasContent withRotationOnly(JointSet joints) {
    return new FasContent(body, board, takeoff, landing, joints);
  }

  /**
   * The whole frames between two times, starting at time 0. A mark outside them is dropped.
   *
   * @throws IllegalArgumentException if there are fewer than two
   */
  public FasContent trimmed(double from, double to) {
    int[] kept =
        IntStream.range(0, body.frames())
            .filter(frame -> body.time(frame) >= (float) from && body.time(frame) <= (float) to)
            .toArray();
    if (kept.length < 2) {
      throw new IllegalArgumentException(
          "there are fewer than 2 frames from " + from + " to " + to);
    }
    float start = body.time(kept[0]);
    float end = body.time(kept[kept.length - 1]);
    return new FasContent(
        only(body, kept),
        board == null ? null : only(board, kept),
        takeoff >= start && takeoff <= end ? takeoff - start : NO_MARK,
        landing >= start && landing <= end ? landing - start : NO_MARK,
        rotationOnly);
  }

  private static Motion only(Motion motion, int[] frames) {
    Motion.Builder part = Motion.builder();
    Pose pose = new Pose(motion.joints());
    for (int frame : frames) {
      motion.frame(frame, pose);
      part.add(motion.time(frame) - motion.time(frames[0]), pose);
    }
    return part.build();
  }

  public float duration() {
    return body.duration();
  }

  /** How he stands in the first frame, if that can be told. */
  public Optional<Stance> stance() {
    Pose first = new Pose(body.joints());
    body.frame(0, first);
    return Stances.of(first, board == null ? null : board.sample(0, 0));
  }

  /** What the clip costs of a plugin's memory while it is held. */
  public long poseBytes() {
    return FasHeader.poseBytes(body.joints(), body.frames(), board != null);
  }

  private static boolean sameTimes(Motion a, Motion b) {
    return a.frames() == b.frames()
        && IntStream.range(0, a.frames()).allMatch(frame -> a.time(frame) == b.time(frame));
  }
}
