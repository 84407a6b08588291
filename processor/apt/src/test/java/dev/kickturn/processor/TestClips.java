package dev.kickturn.processor;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Clip files for tests. They hold the rest pose, so they are small whatever their length. */
public final class TestClips {
  private TestClips() {}

  /** Eight joints, 12 frames and 0.55 seconds, with takeoff at 0.1 and landing at 0.45. */
  public static byte[] trick() {
    return FasWriter.write(still(8, 12).withMarks(0.1, 0.45));
  }

  /** Like a recording, but with no board: 15,800 bytes a frame as poses, or 15,840 with a board. */
  static byte[] long395(int frames) {
    Pose recorded = SkaterRig.skeleton().restPose();
    recorded.set(11, Transform.of(Rotation.IDENTITY, new Vector3(0.1, 0, 0)));
    return FasWriter.write(holding(recorded, frames).withMarks(0, 0));
  }

  /** At 20 frames a second, without marks. */
  static FasContent still(int joints, int frames) {
    Pose rest = SkaterRig.skeleton().restPose();
    Pose pose = new Pose(joints);
    for (int joint = 0; joint < joints; joint++) {
      pose.set(joint, rest.get(joint));
    }
    return holding(pose, frames);
  }

  static FasContent holding(Pose pose, int frames) {
    Motion.Builder motion = Motion.builder();
    for (int frame = 0; frame < frames; frame++) {
      motion.add(frame / 20.0, pose);
    }
    return FasContent.of(motion.build());
  }

  public static Path write(Path folder, String name, byte[] content) {
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
