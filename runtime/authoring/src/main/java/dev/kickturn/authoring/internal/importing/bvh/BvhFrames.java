package dev.kickturn.authoring.internal.importing.bvh;

import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.List;

/** Turns the numbers of a BVH file's frames into its joints' transforms. */
final class BvhFrames implements Take.Joints {
  static final List<String> CHANNELS =
      List.of(
          "xposition",
          "yposition",
          "zposition",
          "xrotation",
          "yrotation",
          "zrotation",
          "xscale",
          "yscale",
          "zscale");

  private static final List<Vector3> AXES = List.of(Vector3.X, Vector3.Y, Vector3.Z);
  private static final int FIRST_ROTATION = 3;
  private static final int FIRST_SCALE = 6;

  /** One column of the frames, and its place in {@link #CHANNELS}. */
  record Channel(int column, int kind) {}

  private final Skeleton skeleton;
  private final List<List<Channel>> channels;
  private final float[] values;
  private final int columns;
  private final double rate;
  private final boolean[] addsToOffset;

  /** There is a list of channels for each joint, and a value for each channel in each frame. */
  BvhFrames(Skeleton skeleton, List<List<Channel>> channels, float[] values, double rate) {
    this.skeleton = skeleton;
    this.channels = channels;
    this.values = values;
    this.rate = rate;
    columns = channels.stream().mapToInt(List::size).sum();
    addsToOffset = new boolean[skeleton.joints()];
    for (int joint = 0; joint < addsToOffset.length; joint++) {
      addsToOffset[joint] = startsAtZero(joint);
    }
  }

  @Override
  public Transform at(int joint, double seconds) {
    int last = values.length / columns - 1;
    int before = Math.min((int) (seconds * rate), last);
    return inFrame(joint, before)
        .towards(inFrame(joint, Math.min(before + 1, last)), seconds * rate - before);
  }

  private Transform inFrame(int joint, int frame) {
    Vector3 offset = skeleton.joint(joint).rest().position();
    double[] position = {offset.x(), offset.y(), offset.z()};
    Rotation rotation = Rotation.IDENTITY;
    for (Channel channel : channels.get(joint)) {
      double value = values[frame * columns + channel.column()];
      if (channel.kind() < FIRST_ROTATION) {
        position[channel.kind()] = addsToOffset[joint] ? position[channel.kind()] + value : value;
      } else if (channel.kind() < FIRST_SCALE) {
        Vector3 axis = AXES.get(channel.kind() - FIRST_ROTATION);
        rotation = rotation.times(Rotation.about(axis, Math.toRadians(value)));
      }
    }
    return Transform.of(rotation, new Vector3(position[0], position[1], position[2]));
  }

  /** Positions replace a joint's offset in most files. In the others they start at zero. */
  private boolean startsAtZero(int joint) {
    double allowance = skeleton.joint(joint).rest().position().length() / 10;
    return channels.get(joint).stream()
        .allMatch(it -> it.kind() >= FIRST_ROTATION || Math.abs(values[it.column()]) < allowance);
  }
}
