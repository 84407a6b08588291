package dev.kickturn.authoring.internal.importing;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasVersion;
import dev.kickturn.formats.fas.FasWriter;
import java.io.IOException;
import java.util.List;

/** Jazzer's target for clip files. */
public final class FasFuzzer {
  private FasFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    Fuzzing.sow(seeds());
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    reads(bytes);
  }

  static boolean reads(byte[] bytes) {
    FasFile file;
    try {
      file = FasFile.read("input", bytes);
    } catch (InvalidInputException refused) {
      return false;
    }
    file.collapsedBones();
    file.isMadeUp();
    FasFile.read("the rewritten clip", FasWriter.write(file.decode()));
    return true;
  }

  static List<byte[]> seeds() {
    FasContent boarded = FasContent.of(step(9)).withBoard(step(1)).withMarks(0.25, 0.75);
    return List.of(
        FasWriter.write(FasContent.of(step(1)), FasVersion.FAS1),
        FasWriter.write(boarded, FasVersion.FAS2),
        FasWriter.write(boarded),
        FasWriter.write(boarded.withRotationOnly(JointSet.of(8))),
        FasWriter.write(FasContent.of(step(395))));
  }

  /** Only the last joint moves. */
  private static Motion step(int joints) {
    Pose end = new Pose(joints);
    end.set(joints - 1, Transform.of(Rotation.about(Vector3.Y, 1), Vector3.X));
    return Motion.builder().add(0, new Pose(joints)).add(1, end).build();
  }
}
