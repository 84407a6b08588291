package dev.kickturn.authoring.internal.importing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's target for FBX files. Each input takes a process, and a crash of that is no finding. */
public final class FbxFuzzer {
  private FbxFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    Fuzzing.sow(seeds());
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    Fuzzing.imports(Path.of("input.fbx"), bytes);
  }

  static List<byte[]> seeds() throws IOException {
    return Fuzzing.samples("turn.fbx");
  }
}
