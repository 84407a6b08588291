package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples of layers, posing and timelines, in an outside project. */
class LayersIT {
  private static final String PAGE = "docs/layers.md";
  private static final String CODE = "src/main/java/com/example/";

  @Test
  void theyPlayAlikeOnBothEnginesAndTheReadmeSaysWhatTheyNeed(@TempDir Path folder)
      throws Exception {
    Project project = new Project(folder);
    project.write("src/main/clips/arms_out.layer.yaml", Checkout.example(PAGE, "RightArm:"));
    project.write(
        "src/main/clips/held.layer.yaml", "{source: arms_out.layer.yaml, additive: false}");
    project.write(
        CODE + "Style.java",
        "package com.example;"
            + Checkout.example(PAGE, "class Style")
            + Checkout.example(PAGE, "class Moods"));
    project.write(
        CODE + "Greeting.java",
        "package com.example;" + Checkout.example("docs/timelines.md", "class Greeting"));
    project.edit(Project.SOURCE, "public final class", "@MirrorsTricks public final class");
    project.write(
        "src/test/scenarios/all.yaml",
        """
        seconds: 7
        stance: regular
        events: [{at: 0.5, trick: kickflip}, {at: 1.5, press: F6}, {at: 2, press: F7}, {at: 4, press: F8}]""");

    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence(
            "plays posture",
            "replaces it with mirrored/clips/kickflip.fas",
            "plays clips/arms_out.layer, mirrored",
            "toasts: Done",
            "toasts: Hello",
            "plays clips/wave.fas",
            "all.yaml gives the same trace")
        .doesNotContain("[WARNING]");
    assertThat(project.path("target/kickturn/mod/Example-stylish/README.md"))
        .content()
        .contains("| kickflip | any | arms out |", "`skater.pose` with `place`.");
    project
        .kickturn("check", Project.ZIP, Project.JAR, "src/main/clips/held.layer.yaml")
        .succeeds();
    project.write("older.yaml", "{seconds: 1, without: skater.pose}");
    assertThat(project.kickturn("run", Project.ZIP, "--scenario", "older.yaml").succeeds())
        .containsOnlyOnce("Layers do not show");

    project.write(
        CODE + "Style.java",
        "package com.example;" + Checkout.example("docs/posing.md", "class Bobblehead"));
    Files.delete(project.path(CODE + "Greeting.java"));
    Files.delete(project.path("src/main/clips/held.layer.yaml"));
    Files.delete(project.path("src/main/clips/arms_out.layer.yaml"));
    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .contains("poses 1 joint", "gives the same trace");
    assertThat(project.filesIn(Project.JAR))
        .noneMatch(path -> path.matches(".*(\\.layer|/Layers\\.class)"));
    assertThat(project.path("target/kickturn/mod/Example-stylish/plugin/main.lua"))
        .content()
        .doesNotContain("Layers do not show");
  }
}
