package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.exporting.GlbExport;
import dev.kickturn.authoring.internal.recipe.Riding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's target for glTF and GLB files, from their bytes to a clip. */
public final class GltfFuzzer {
  private GltfFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    Fuzzing.sow(seeds());
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    Fuzzing.imports(Path.of("input.glb"), bytes);
  }

  static List<byte[]> seeds() throws IOException {
    List<byte[]> seeds =
        Fuzzing.samples(
            "posed-nodes.gltf",
            "two-armatures.gltf",
            "helper-nodes.gltf",
            "nameless.gltf",
            "wave.vrma");
    seeds.add(GlbExport.write("a", Riding.still().withMarks(0, 0)));
    return seeds;
  }
}
