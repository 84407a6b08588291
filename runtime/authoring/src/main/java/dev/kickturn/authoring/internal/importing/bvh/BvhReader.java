package dev.kickturn.authoring.internal.importing.bvh;

import dev.kickturn.authoring.internal.importing.bvh.BvhFrames.Channel;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a Biovision hierarchy file: a tree of joints, then a line of numbers for each frame. */
public final class BvhReader {
  private static final int FILE_BYTES = 64 * 1024 * 1024;

  private final BvhWords words;
  private final Notes notes;
  private final List<Skeleton.Joint> joints = new ArrayList<>();
  private final List<List<Channel>> channels = new ArrayList<>();
  private int columns;
  private int named;

  private BvhReader(BvhWords words, Notes notes) {
    this.words = words;
    this.notes = notes;
  }

  public static Take read(Path file, @Nullable String animation, Notes notes) {
    BvhWords words = new BvhWords(InputFiles.read(notes.name(), file, FILE_BYTES), notes);
    if (!words.hasNext()) {
      throw notes.fault("the file is empty");
    }
    if (animation != null) {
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
    if (depth > Take.DEEPEST) {
      throw tooLarge();
    }
    int index = joints.size();
    String name = words.name();
    addJoint(name, parent);
    for (String word = words.next("}"); !word.equals("}"); word = words.next("}")) {
      switch (word.toUpperCase(Locale.ROOT)) {
        case "CHANNELS" -> readChannels(channels.get(index));
        case "JOINT" -> readJoint(index, depth + 1);
        case "END" -> {
          words.name();
          addJoint("", index);
          words.expect("}");
        }
        default ->
            throw words.fault(
                "expected JOINT, End Site or the } of %s, but found %s"
                    .formatted(Text.quote(name), Text.quote(word)));
      }
    }
  }

  private void addJoint(String name, int parent) {
    // As many again may be the ends of bones.
    if (joints.size() == 2 * Take.MOST_JOINTS || (!name.isEmpty() && ++named > Take.MOST_JOINTS)) {
      throw tooLarge();
    }
    joints.add(new Skeleton.Joint(name, parent, Transform.of(Rotation.IDENTITY, readOffset())));
    channels.add(new ArrayList<>());
  }

  private InvalidInputException tooLarge() {
    return words.fault(
        "a file may have %s joints, nested %s deep".formatted(Take.MOST_JOINTS, Take.DEEPEST));
  }

  private Vector3 readOffset() {
    words.expect("{");
    words.expect("OFFSET");
    return new Vector3(words.number(), words.number(), words.number());
  }

  private void readChannels(List<Channel> ofJoint) {
    int count = words.count("channels", 0, BvhFrames.CHANNELS.size() - ofJoint.size());
    for (int i = 0; i < count; i++) {
      String word = words.next("a channel");
      int kind = BvhFrames.CHANNELS.indexOf(word.toLowerCase(Locale.ROOT));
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
    Skeleton skeleton = new Skeleton(joints);
    return new Take(
        skeleton,
        (frames - 1) / rate,
        rate,
        false,
        new BvhFrames(skeleton, channels, values, rate));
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
}
