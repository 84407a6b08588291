package dev.kickturn.benchmarks;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Valid clips in which all of the skater's joints move, so that every frame stores each one. */
final class ClipFiles {
  private static final double FRAMES_A_SECOND = 30;

  private ClipFiles() {}

  /** Writes {@code move_0.fas} and so on. They differ in their landing marks. */
  static List<Path> write(Path folder, int clips, int frames) throws IOException {
    Files.createDirectories(folder);
    FasContent content = FasContent.of(swaying(frames));
    List<Path> files = new ArrayList<>();
    for (int clip = 0; clip < clips; clip++) {
      double landing = content.duration() * (0.5 + 0.4 * clip / clips);
      byte[] bytes = FasWriter.write(content.withMarks(content.duration() * 0.2, landing));
      files.add(Files.write(folder.resolve("move_" + clip + ".fas"), bytes));
    }
    return files;
  }

  private static Motion swaying(int frames) {
    Pose rest = SkaterRig.skeleton().restPose();
    Pose pose = new Pose(SkaterRig.JOINTS);
    Motion.Builder motion = Motion.builder();
    for (int frame = 0; frame < frames; frame++) {
      double seconds = frame / FRAMES_A_SECOND;
      for (int joint = 0; joint < SkaterRig.JOINTS; joint++) {
        Rotation sway = Rotation.about(new Vector3(0, 0, 1), 0.4 * Math.sin(5 * seconds + joint));
        pose.set(joint, rest.get(joint).compose(Transform.of(sway, Vector3.ZERO)));
      }
      motion.add(seconds, pose);
    }
    return motion.build();
  }
}
