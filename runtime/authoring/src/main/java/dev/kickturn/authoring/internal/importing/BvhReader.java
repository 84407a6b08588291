package dev.kickturn.authoring.internal.importing;

import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads a Biovision hierarchy file: a tree of joints, then a line of numbers for each frame. */
final class BvhReader {
  static final int FILE_BYTES = 64 * 1024 * 1024;

  private static final List<Vector3> AXES = List.of(Vector3.X, Vector3.Y, Vector3.Z);
  private static final List<String> CHANNELS =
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
  private static final int FIRST_ROTATION = 3;
  private static final int FIRST_SCALE = 6;

  /** One column of the frames, and its place in {@link #CHANNELS}. */
  private record Channel(int column, int kind) {}

  private final BvhWords words;
  private final Notes notes;
  private final List<Skeleton.Joint> joints = new ArrayList<>();
  private final List<List<Channel>> channels = new ArrayList<>();
  private int columns;

  private BvhReader(BvhWords words, Notes notes) {
    this.words = words;
    this.notes = notes;
  }

  static Take read(Path file, ImportOptions options, Notes notes) {
    BvhWords words = new BvhWords(InputFiles.read(notes.name(), file, FILE_BYTES), notes);
    if (!words.hasNext()) {
      throw notes.fault("the file is empty");
    }
    if (options.animation() != null) {
      notes.warn("a BVH file holds one animation, so its name is not needed");
    }
    BvhReader reader = new BvhReader(words, notes);
    reader.readHierarchy();
    return reader.readMotion();
  }

  private void readHierarchy() {
    words.expect("HIERARCHY");
    words.expect("ROOT");
    String next;
    do {
      readJoint(Skeleton.NO_PARENT, 1);
      next = words.next("MOTION");
    } while (next.equalsIgnoreCase("ROOT"));
    if (!next.equalsIgnoreCase("MOTION")) {
      throw words.fault("expected MOTION, but found " + Text.quote(next));
    }
    if (columns == 0) {
      throw words.fault("no joint has any CHANNELS");
    }
  }

  private void readJoint(int parent, int depth) {
    if (depth > Take.DEEPEST || joints.size() == Take.MOST_JOINTS) {
      throw words.fault(
          "a file may have %s joints, nested %s deep".formatted(Take.MOST_JOINTS, Take.DEEPEST));
    }
    int index = joints.size();
    String name = words.name();
    joints.add(new Skeleton.Joint(name, parent, Transform.of(Rotation.IDENTITY, readOffset())));
    channels.add(new ArrayList<>());
    for (String word = words.next("}"); !word.equals("}"); word = words.next("}")) {
      switch (word.toUpperCase(Locale.ROOT)) {
        case "CHANNELS" -> readChannels(channels.get(index));
        case "JOINT" -> readJoint(index, depth + 1);
        case "END" -> {
          words.name();
          readOffset();
          words.expect("}");
        }
        default ->
            throw words.fault(
                "expected JOINT, End Site or the } of %s, but found %s"
                    .formatted(Text.quote(name), Text.quote(word)));
      }
    }
  }

  private Vector3 readOffset() {
    words.expect("{");
    words.expect("OFFSET");
    return new Vector3(words.number(), words.number(), words.number());
  }

  private void readChannels(List<Channel> ofJoint) {
    int count = words.count("channels", 0, CHANNELS.size() - ofJoint.size());
    for (int i = 0; i < count; i++) {
      String word = words.next("a channel");
      int kind = CHANNELS.indexOf(word.toLowerCase(Locale.ROOT));
      if (kind < 0) {
        throw words.fault("expected a channel, such as Zrotation, but found " + Text.quote(word));
      }
      ofJoint.add(new Channel(columns++, kind));
    }
  }

  private Take readMotion() {
    words.expect("Frames:");
    int frames = words.count("frames", 1, Take.MOST_NUMBERS / columns);
    int header = words.line();
    words.expect("Frame");
    words.expect("Time:");
    double step = words.number();
    if (step <= 0 && frames > 1) {
      throw words.fault("the frame time must be above 0, not " + Text.number(step));
    }
    float[] values = new float[frames * columns];
    for (int frame = 0; frame < frames; frame++) {
      if (!words.hasNext()) {
        throw words.fault(
            "the file ends after %s, but line %s says that it has %s"
                .formatted(Text.count(frame, "frame"), header, frames));
      }
      readFrame(values, frame * columns);
    }
    if (words.hasNext()) {
      notes.warn(
          "there is more after the %s that line %s says it has, and that was left out"
              .formatted(Text.count(frames, "frame"), header));
    }
    double rate = frames > 1 ? 1 / step : 1;
    notes.report(
        "source",
        "BVH, %s at %s a second".formatted(Text.count(frames, "frame"), Text.number(rate, 2)));
    Frames motion = new Frames(List.copyOf(joints), List.copyOf(channels), values, columns, rate);
    return new Take(new Skeleton(joints), (frames - 1) / rate, rate, false, motion);
  }

  private void readFrame(float[] values, int start) {
    int count = 0;
    do {
      double value = words.number();
      if (count < columns) {
        values[start + count] = (float) value;
      }
      count++;
    } while (words.hasNextOnLine());
    if (count != columns) {
      throw words.fault(
          "this frame has %s, but the joints have %s"
              .formatted(Text.count(count, "number"), Text.count(columns, "channel")));
    }
  }

  private static final class Frames implements Take.Joints {
    private final List<Skeleton.Joint> joints;
    private final List<List<Channel>> channels;
    private final float[] values;
    private final int columns;
    private final double rate;

    Frames(
        List<Skeleton.Joint> joints,
        List<List<Channel>> channels,
        float[] values,
        int columns,
        double rate) {
      this.joints = joints;
      this.channels = channels;
      this.values = values;
      this.columns = columns;
      this.rate = rate;
    }

    @Override
    public Transform at(int joint, double seconds) {
      int last = values.length / columns - 1;
      int before = Math.min((int) (seconds * rate), last);
      return inFrame(joint, before)
          .towards(inFrame(joint, Math.min(before + 1, last)), seconds * rate - before);
    }

    private Transform inFrame(int joint, int frame) {
      Vector3 offset = joints.get(joint).rest().position();
      double[] position = {offset.x(), offset.y(), offset.z()};
      double[] base = addsToOffset(joint) ? Arrays.copyOf(position, 3) : new double[3];
      Rotation rotation = Rotation.IDENTITY;
      for (Channel channel : channels.get(joint)) {
        double value = values[frame * columns + channel.column()];
        if (channel.kind() < FIRST_ROTATION) {
          position[channel.kind()] = base[channel.kind()] + value;
        } else if (channel.kind() < FIRST_SCALE) {
          Vector3 axis = AXES.get(channel.kind() - FIRST_ROTATION);
          rotation = rotation.times(Rotation.about(axis, Math.toRadians(value)));
        }
      }
      return Transform.of(rotation, new Vector3(position[0], position[1], position[2]));
    }

    /** Positions replace a joint's offset in most files. In the others they start at zero. */
    private boolean addsToOffset(int joint) {
      double allowance = joints.get(joint).rest().position().length() / 10;
      return channels.get(joint).stream()
          .allMatch(it -> it.kind() >= FIRST_ROTATION || Math.abs(values[it.column()]) < allowance);
    }
  }
}
