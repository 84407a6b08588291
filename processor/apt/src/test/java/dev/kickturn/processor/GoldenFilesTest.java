package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.layers.Layer;
import dev.kickturn.processor.internal.read.Annotations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares one plugin's generated files whole. {@code -Dgolden.update} writes them anew. */
class GoldenFilesTest extends ProjectTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");
  private static final List<String> PLUGIN =
      List.of("com.example.Stylish", "com.example.score.Score");

  private static Path file(String folder, String type) {
    return GOLDEN.resolve(folder).resolve(type.replace('.', '/') + ".java");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "com.example.Clips",
        "com.example.Layers",
        "com.example.KickturnBinder",
        "com.example.score.KickturnBinder",
        "com.example.KickturnEntry"
      })
  void aGeneratedFileEqualsItsGoldenFile(String type) throws IOException {
    project.clip("kickflip.fas").clip("sway.fas").clip("moods/happy.fas").clip("moods/happy-r.fas");
    project.clip("arms.layer", LayersTest.layer(0.1f, 47, new Layer.Marker("peak", 0.5)));
    for (String source : PLUGIN) {
      project.file(source, Files.readString(file("plugin", source)));
    }

    String generated = project.compile().clean().source(type);

    Path expected = file("expected", type);
    if (Boolean.getBoolean("golden.update")) {
      Files.createDirectories(expected.getParent());
      Files.writeString(expected, generated);
    }
    assertThat(generated).isASCII().isEqualTo(Files.readString(expected));
  }

  @Test
  void thePluginUsesEveryAnnotation() throws IOException {
    StringBuilder text = new StringBuilder();
    for (String source : PLUGIN) {
      text.append(Files.readString(file("plugin", source)));
    }

    assertThat(Annotations.OURS)
        .filteredOn(name -> !name.endsWith(".List"))
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .allSatisfy(name -> assertThat(text).containsPattern("[@.]" + name + "\\b"));
  }
}
