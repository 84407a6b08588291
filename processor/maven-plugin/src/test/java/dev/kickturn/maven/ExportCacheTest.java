package dev.kickturn.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.luau.internal.ExportOptions;
import dev.kickturn.luau.internal.Exported;
import dev.kickturn.luau.internal.optimise.Pass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCacheTest {
  @TempDir Path folder;
  private Exported exported;

  @BeforeEach
  void exportOnce() throws IOException {
    Files.createDirectories(folder.resolve("classes/clips"));
    for (String file : List.of("classes/A.class", "library.jar", "sdk.jar")) {
      Files.writeString(folder.resolve(file), "first");
    }
    exported =
        new Exported(
            " a = \"ü\\n\"\r\n#b\n",
            List.of(folder.resolve("library.jar")),
            true,
            List.of("a.b", "c.d"));
    cache().write(exported);
  }

  @Test
  void theExportOutlivesRewrittenClassesAndChangedClips() throws IOException {
    for (String file : List.of("A.class", "plugin.yaml", "clips/wave.fas", "clips/b.clip")) {
      Files.writeString(folder.resolve("classes").resolve(file), "first");
    }

    assertThat(cache().read()).contains(exported);
  }

  @ParameterizedTest
  @ValueSource(strings = {"classes/A.class", "classes/B.class", "library.jar", "sdk.jar", "cache"})
  void aChangeToAnyInputOrToTheRecordEndsIt(String file) throws IOException {
    Files.writeString(folder.resolve(file), "second");

    assertThat(cache().read()).isEmpty();
  }

  @Test
  void anExportServesOnlyTheOptionsThatMadeIt() throws IOException {
    ExportOptions skipping = new ExportOptions(false, Set.of(Pass.INLINE), null);

    assertThat(cache(new ExportOptions(true)).read()).isEmpty();
    assertThat(cache(skipping).read()).isEmpty();
  }

  private ExportCache cache() throws IOException {
    return cache(ExportOptions.DEFAULT);
  }

  private ExportCache cache(ExportOptions options) throws IOException {
    Artifact sdk = new DefaultArtifact("dev.kickturn", "sdk", "1", "compile", "jar", "", null);
    sdk.setFile(folder.resolve("sdk.jar").toFile());
    List<Path> classPath = List.of(folder.resolve("classes"), folder.resolve("library.jar"));
    return new ExportCache(folder.resolve("cache"), classPath, "A", options, List.of(sdk));
  }
}
