package dev.kickturn.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.processor.internal.clips.ClipFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakingTest {
  private static final String SPIN = "keys: {Hips: [{at: 1, yaw: 360}]}";

  @TempDir Path home;

  @Test
  void aRemovedRecipeLeavesNoClip() throws IOException {
    Path recipe = write("emotes/spin.clip.yaml", SPIN);
    write("Turn.CLIP.YML", SPIN);
    write(".spin.clip.yaml", "left by an editor");
    assertThat(bake()).containsOnlyKeys("clips/emotes/spin.fas", "clips/Turn.fas");

    Files.delete(recipe);
    bake();

    assertThat(home.resolve("baked").toFile().list()).containsExactly("Turn.fas");
  }

  @Test
  void everyBadRecipeIsReportedAtOnce() throws IOException {
    write("a.clip.yaml", "\nsecond: 1");
    write("Spin.fas", "");
    write("spin.clip.yaml", SPIN);

    assertThatThrownBy(this::bake)
        .hasMessageContaining(
            "clips/a.clip.yaml:2: unknown key \"second\". Did you mean \"seconds\"?")
        .hasMessageContaining(
            "clips/spin.clip.yaml: it would take the place of \"clips/Spin.fas\"");
  }

  private Map<String, Path> bake() throws IOException {
    return Baking.bakeAll(
        ClipFolder.scan(home.resolve("clips")),
        new RecipeBaker(home),
        home.resolve("baked"),
        new SystemStreamLog());
  }

  private Path write(String name, String text) throws IOException {
    Path file = home.resolve("clips").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
