package dev.kickturn.formats.internal.motion;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.layers.FileLayer;
import dev.kickturn.layers.Layer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Reads and writes {@code .layer} files. All is little-endian: {@code KTL1}, the numbers of joints
 * and of frames, each joint's number, and then each frame's rotations as four floats a joint. The
 * animator reads only that much. There follow whether it is additive, its duration and marks, and
 * the number of its markers, each with a time and the length of its name.
 */
public final class LayerFile {
  public static final int MAX_FILE_BYTES = 8 * 1024 * 1024;

  private static final byte[] MAGIC = "KTL1".getBytes(UTF_8);
  private static final int FACTS_BYTES = 20;
  private static final double LENGTH_TOLERANCE = 1e-3;

  private LayerFile() {}

  public static byte[] write(LayerContent layer) {
    int joints = layer.joints().size();
    int frames = layer.motion().frames();
    int markerBytes = layer.markers().stream().mapToInt(it -> 8 + Text.bytes(it.name())).sum();
    ByteBuffer out =
        ByteBuffer.allocate(
                FileLayer.NUMBERS_AT
                    + joints * (4 + frames * FileLayer.ROTATION_BYTES)
                    + FACTS_BYTES
                    + markerBytes)
            .order(ByteOrder.LITTLE_ENDIAN);
    out.put(MAGIC).putInt(joints).putInt(frames);
    layer.joints().forEach(out::putInt);
    writeRotations(layer.motion(), out);
    out.putInt(layer.additive() ? 1 : 0)
        .putFloat(layer.duration())
        .putFloat(layer.takeoff())
        .putFloat(layer.landing());
    out.putInt(layer.markers().size());
    for (Layer.Marker marker : layer.markers()) {
      out.putFloat((float) marker.time())
          .putInt(Text.bytes(marker.name()))
          .put(marker.name().getBytes(UTF_8));
    }
    return out.array();
  }

  /** Throws {@link InvalidInputException} unless the file is a whole layer. */
  public static LayerContent read(String name, byte[] file) {
    if (!Arrays.equals(Arrays.copyOf(file, MAGIC.length), MAGIC)) {
      throw new InvalidInputException(
          name, "this is not a layer; the build makes one from a name.layer.yaml");
    }
    try {
      return parse(ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(MAGIC.length));
    } catch (BufferUnderflowException e) {
      throw new InvalidInputException(name, "this layer is cut short; bake it again");
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(
          name, "this layer is damaged (" + e.getMessage() + "); bake it again");
    }
  }

  /** Each has the sign of the one before, so that the animator can blend two along a line. */
  private static void writeRotations(Motion motion, ByteBuffer out) {
    Pose pose = new Pose(motion.joints());
    Rotation[] before = new Rotation[motion.joints()];
    Arrays.fill(before, Rotation.IDENTITY);
    for (int frame = 0; frame < motion.frames(); frame++) {
      motion.frame(frame, pose);
      for (int joint = 0; joint < before.length; joint++) {
        Rotation turn = pose.get(joint).rotation();
        double sign = turn.dot(before[joint]) < 0 ? -1 : 1;
        before[joint] =
            new Rotation(sign * turn.x(), sign * turn.y(), sign * turn.z(), sign * turn.w());
        DoubleStream.of(turn.x(), turn.y(), turn.z(), turn.w())
            .forEach(part -> out.putFloat((float) (sign * part)));
      }
    }
  }

  private static LayerContent parse(ByteBuffer in) {
    int count = in.getInt();
    int frames = in.getInt();
    expect(
        count >= 1 && count <= LayerContent.MAIN_JOINTS.stream().count() && frames >= 1,
        "its counts");
    List<Integer> joints = IntStream.generate(in::getInt).limit(count).boxed().toList();
    expect(
        joints.stream()
                .distinct()
                .filter(it -> it >= 0 && LayerContent.MAIN_JOINTS.contains(it))
                .count()
            == count,
        "its joints");
    ByteBuffer rotations = take(in, (long) frames * count * FileLayer.ROTATION_BYTES);
    boolean additive = in.getInt() != 0;
    float duration = in.getFloat();
    float takeoff = in.getFloat();
    float landing = in.getFloat();
    expect(Float.isFinite(duration) && (frames == 1 ? duration == 0 : duration > 0), "its length");
    expect(
        takeoff >= -1 && takeoff <= duration && landing >= -1 && landing <= duration, "its marks");
    List<Layer.Marker> markers = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      float time = in.getFloat();
      expect(time >= 0 && time <= duration, "its markers");
      markers.add(new Layer.Marker(UTF_8.decode(take(in, in.getInt())).toString(), time));
    }
    return new LayerContent(
        additive,
        joints,
        readRotations(rotations, count, frames, duration),
        takeoff,
        landing,
        markers);
  }

  private static Motion readRotations(ByteBuffer in, int joints, int frames, double duration) {
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(joints);
    for (int frame = 0; frame < frames; frame++) {
      for (int joint = 0; joint < joints; joint++) {
        Rotation turn = new Rotation(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
        expect(Math.abs(turn.dot(turn) - 1) < LENGTH_TOLERANCE, "a rotation");
        pose.set(joint, Transform.of(turn, Vector3.ZERO));
      }
      motion.add(frame == 0 ? 0 : duration * frame / (frames - 1), pose);
    }
    return motion.build();
  }

  private static ByteBuffer take(ByteBuffer in, long bytes) {
    if (bytes < 0 || bytes > in.remaining()) {
      throw new BufferUnderflowException();
    }
    ByteBuffer part = in.slice(in.position(), (int) bytes).order(in.order());
    in.position(in.position() + (int) bytes);
    return part;
  }

  private static void expect(boolean holds, String part) {
    if (!holds) {
      throw new IllegalArgumentException(part);
    }
  }
}
