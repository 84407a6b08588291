package dev.kickturn.authoring.internal.importing;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.engine.Vector3;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's target for BVH files, from their bytes to a clip. */
public final class BvhFuzzer {
  private static final String HIPS_ONLY =
      """
      HIERARCHY
      ROOT Hips
      {
      OFFSET 0 1e0 0
      CHANNELS 7 Xposition Yposition Zposition Zrotation Xrotation Yrotation Xscale
      End Site { OFFSET 0 1 0 }
      }
      MOTION
      Frames:2
      Frame Time : 0.5
      0 1 0 0 0 0 1
      1e1 2 -.5 90 45 1e-9 1
      """;

  private BvhFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    Fuzzing.sow(seeds());
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    Fuzzing.imports(Path.of("input.bvh"), bytes);
  }

  static List<byte[]> seeds() {
    Puppet puppet = Puppet.standard();
    return List.of(
        HIPS_ONLY.getBytes(UTF_8),
        HIPS_ONLY.replace("\n", "\r\n").getBytes(UTF_16),
        puppet.bvh().getBytes(UTF_8),
        puppet.scaled(100).bvh(1.0).getBytes(UTF_8),
        puppet.inAxes(ImportTest.turn(Vector3.X, 90)).bvh().getBytes(UTF_8));
  }
}
