package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fuzzer whose seeds were refused would never get past the reader's first checks. */
class FuzzSeedsTest {
  @TempDir Path folder;

  @Test
  void theClipsAreRead() {
    assertThat(FasFuzzer.seeds()).isNotEmpty().allMatch(FasFuzzer::reads);
  }

  @Test
  void theMotionFilesAreImported() throws IOException {
    for (byte[] seed : BvhFuzzer.seeds()) {
      assertThat(Fuzzing.imports(folder.resolve("a.bvh"), seed)).isTrue();
    }
    for (byte[] seed : GltfFuzzer.seeds()) {
      assertThat(Fuzzing.imports(folder.resolve("a.glb"), seed)).isTrue();
    }
    for (byte[] seed : RbxmxFuzzer.seeds()) {
      assertThat(Fuzzing.imports(folder.resolve("a.rbxmx"), seed)).isTrue();
    }
  }

  @Test
  void theRecipesAreBaked() throws IOException {
    for (byte[] seed : RecipeFuzzer.seeds()) {
      assertThat(RecipeFuzzer.bakes(folder.resolve("a.clip.yaml"), seed)).isTrue();
    }
  }
}
