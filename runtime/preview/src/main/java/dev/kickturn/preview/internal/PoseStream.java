package dev.kickturn.preview.internal;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.Host;
import dev.kickturn.host.report.Drawn;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Packs a take's poses for {@code poses.js}.
 *
 * <p>A frame is the clip's time and weight, then seven numbers (rotation, position) for each of
 * {@link #JOINTS} in its parent's frame, and for the board in the first joint's. Each number is
 * rounded to a ten-thousandth and stored as its change since the frame before, which is mostly 0:
 * zigzagged, seven bits to a byte, deflated, in Base64.
 */
final class PoseStream {
  private static final double UNITS = 10_000;
  private static final int TRANSFORM_NUMBERS = 7;
  private static final Skeleton SKELETON = SkaterRig.skeleton();
  private static final List<Integer> DRAWN =
      SkaterRig.mainBones().or(JointSet.of(SkaterRig.PLACEMENT, SkaterRig.HIPS)).stream()
          .boxed()
          .toList();

  /** The placement joint, the hips and the other main joints, each after its parent. */
  static final List<Joint> JOINTS = DRAWN.stream().map(PoseStream::describe).toList();

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final long[] previous = new long[2 + TRANSFORM_NUMBERS * (DRAWN.size() + 1)];

  /** A long takes up to ten bytes. */
  private final byte[] frame = new byte[previous.length * 10];

  private int channel;
  private int length;
  private int frames;

  /**
   * A joint that the page draws.
   *
   * @param parent its place in {@link #JOINTS}, or -1
   * @param rest its rotation and position in the bind pose
   */
  record Joint(String name, int parent, List<Double> rest) {}

  /** Adds a frame. The board is in the world. */
  void add(double clipTime, double weight, Pose pose, Optional<Transform> board) {
    channel = 0;
    length = 0;
    numbers(clipTime, weight, pose, board).forEach(this::put);
    bytes.write(frame, 0, length);
    frames++;
  }

  /** The frame that a host drew last, rounded but not packed. */
  static List<Double> numbers(@Nullable Drawn drawn, Host host) {
    double clipTime = drawn == null ? 0 : drawn.clipTime();
    double weight = drawn == null ? 0 : drawn.weight();
    return rounded(numbers(clipTime, weight, host.pose(), host.board()));
  }

  int frames() {
    return frames;
  }

  String encode() {
    return Packing.of(bytes);
  }

  private static DoubleStream numbers(
      double clipTime, double weight, Pose pose, Optional<Transform> board) {
    DoubleStream.Builder all = DoubleStream.builder().add(clipTime).add(weight);
    Transform placement = SKELETON.world(pose, SkaterRig.PLACEMENT);
    for (int joint : DRAWN) {
      numbers(joint == SkaterRig.PLACEMENT ? placement : pose.get(joint)).forEach(all);
    }
    numbers(board.orElseThrow().relativeTo(placement)).forEach(all);
    return all.build();
  }

  private static List<Double> rounded(DoubleStream numbers) {
    return numbers.mapToObj(it -> Math.rint(it * UNITS) / UNITS).toList();
  }

  /** A clip may last 1e38 seconds; the clamp keeps changes exact in JavaScript's numbers. */
  private void put(double number) {
    long units = Math.round(Math.max(-1e11, Math.min(1e11, number)) * UNITS);
    long change = units - previous[channel];
    previous[channel++] = units;
    long rest = change < 0 ? -2 * change - 1 : 2 * change;
    for (; rest >= 0x80; rest >>= 7) {
      frame[length++] = (byte) (rest | 0x80);
    }
    frame[length++] = (byte) rest;
  }

  private static DoubleStream numbers(Transform transform) {
    Rotation turn = transform.rotation();
    Vector3 at = transform.position();
    return DoubleStream.of(turn.x(), turn.y(), turn.z(), turn.w(), at.x(), at.y(), at.z());
  }

  private static Joint describe(int index) {
    Skeleton.Joint joint = SKELETON.joint(index);
    return new Joint(joint.name(), DRAWN.indexOf(joint.parent()), rounded(numbers(joint.rest())));
  }
}
