package dev.kickturn.formats.fas;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Writes clip files. It does not apply the game's limits: {@link FasFile#read} does. */
public final class FasWriter {
  private static final JointSet BOARD = JointSet.of(0);

  private final FasContent content;
  private final Motion body;
  private final JointSet allJoints;
  private final ByteBuffer out;
  private final Pose pose;
  private final float[] values = new float[Pose.CHANNELS];

  private FasWriter(FasContent content) {
    this.content = content;
    body = content.body();
    allJoints = JointSet.range(0, body.joints());
    pose = new Pose(body.joints());
    long mostBytes =
        FasHeader.BYTES + 1L + body.frames() * 4L + body.joints() * 2L + content.poseBytes();
    out = ByteBuffer.allocate(Math.toIntExact(mostBytes)).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The clip as FAS3, which is what the game writes. */
  public static byte[] write(FasContent content) {
    return write(content, FasVersion.FAS3);
  }

  /**
   * The clip in one of the three layouts.
   *
   * @throws IllegalArgumentException if that layout would lose the board or the mask, or needs a
   *     board that the clip lacks
   */
  public static byte[] write(FasContent content, FasVersion version) {
    FasWriter writer = new FasWriter(content);
    writer.out.put(version.name().getBytes(US_ASCII));
    writer.out.putInt(writer.body.joints()).putInt(writer.body.frames());
    writer.out.putFloat(content.takeoff()).putFloat(content.landing());
    if (version == FasVersion.FAS3) {
      writer.writeCompact();
    } else {
      writer.writeFull(version);
    }
    return Arrays.copyOf(writer.out.array(), writer.out.position());
  }

  private void writeFull(FasVersion version) {
    Motion board = content.board();
    if (!content.rotationOnly().isEmpty()) {
      throw new IllegalArgumentException(version + " cannot hold a rotation-only mask");
    }
    if ((board != null) != (version == FasVersion.FAS2)) {
      throw new IllegalArgumentException(
          version + (board == null ? " needs a board" : " cannot hold a board"));
    }
    writeTimes();
    for (int frame = 0; frame < body.frames(); frame++) {
      writeJoints(body, frame, allJoints);
    }
    for (int frame = 0; board != null && frame < body.frames(); frame++) {
      writeJoints(board, frame, BOARD);
    }
  }

  private void writeCompact() {
    Motion board = content.board();
    boolean masked = !content.rotationOnly().isEmpty();
    JointSet moving = movingJoints();
    out.put(
        (byte) ((board == null ? 0 : FasLayout.BOARD_FLAG) | (masked ? FasLayout.MASK_FLAG : 0)));
    writeTimes();
    if (masked) {
      writeFlags(content.rotationOnly()::contains);
    }
    writeFlags(moving::contains);
    writeJoints(body, 0, allJoints.without(moving));
    for (int frame = 0; frame < body.frames(); frame++) {
      writeJoints(body, frame, moving);
      if (board != null) {
        writeJoints(board, frame, BOARD);
      }
    }
  }

  /** As in the game, a joint is still only if no number ever differs from frame 0's at all. */
  private JointSet movingJoints() {
    float[] first = new float[body.joints() * Pose.CHANNELS];
    body.frame(0, pose);
    allJoints.stream().forEach(joint -> pose.get(joint, first, joint * Pose.CHANNELS));
    boolean[] moves = new boolean[body.joints()];
    for (int frame = 1; frame < body.frames(); frame++) {
      body.frame(frame, pose);
      for (int joint = 0; joint < moves.length; joint++) {
        pose.get(joint, values, 0);
        for (int channel = 0; channel < Pose.CHANNELS; channel++) {
          moves[joint] |= values[channel] != first[joint * Pose.CHANNELS + channel];
        }
      }
    }
    return allJoints.filter(joint -> moves[joint]);
  }

  private void writeTimes() {
    for (int frame = 0; frame < body.frames(); frame++) {
      out.putFloat(body.time(frame));
    }
  }

  private void writeFlags(IntPredicate set) {
    allJoints.stream().forEach(joint -> out.put((byte) (set.test(joint) ? 1 : 0)));
  }

  private void writeJoints(Motion motion, int frame, JointSet joints) {
    motion.frame(frame, pose);
    joints.stream()
        .forEach(
            joint -> {
              pose.get(joint, values, 0);
              for (float value : values) {
                out.putFloat(value);
              }
            });
  }
}
