package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The DSL page's examples as one mixed plugin. The build fails if the engines' traces differ. */
class DslIT {
  private static final String PAGE = "docs/dsl.md";
  private static final String JAVA =
      "package com.example;\nimport dev.kickturn.*;\nimport dev.kickturn.dsl.*;\n";
  private static final String KOTLIN =
      """
      package com.example
      import dev.kickturn.*
      import dev.kickturn.dsl.*
      import dev.kickturn.kotlin.*
      import kotlin.time.Duration.Companion.milliseconds
      import kotlin.time.Duration.Companion.seconds
      """;

  private static final String SCENARIO =
      """
      seconds: 19
      events:
        - {at: 0.5, trick: kickflip, pop: mid}
        - {at: 2.0, trick: kickflip, pop: mid}
        - {at: 3.2, hold: Pad.RB}
        - {at: 3.5, trick: heelflip, pop: high}
        - {at: 5.0, click: No more flips}
        - {at: 5.5, trick: heelflip, pop: high}
        - {at: 7.0, set: Tempo, to: 2}
        - {at: 7.5, press: Alt+B}
        - {at: 9.0, click: Boogie}
        - {at: 10.0, press: F6}
        - {at: 14.5, set: Laps, to: 2}
        - {at: 15.0, press: F7}
      """;

  @Test
  void theExamplesDoWhatThePageSays(@TempDir Path folder) throws Exception {
    Project project = new Project(folder);
    Files.delete(project.path(Project.SOURCE));
    for (String name : List.of("Spins", "Show")) {
      project.write(
          "src/main/java/com/example/" + name + ".java",
          JAVA + Checkout.example(PAGE, "class " + name));
    }
    project.write(
        "src/main/kotlin/com/example/Style.kt", KOTLIN + Checkout.example(PAGE, "class Style"));
    for (String name : List.of("spin", "shifty", "backflip", "emotes/bow", "emotes/dance")) {
      project.addClip(name + ".fas");
    }
    project.write("src/test/scenarios/all.yaml", SCENARIO);

    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence(
            "replaces it with clips/spin.fas",
            "replaces it with clips/shifty.fas",
            "replaces it with clips/backflip.fas",
            "No more flips",
            "replaces it with clips/s",
            "plays clips/emotes/bow.fas (until 8.28)",
            "plays clips/emotes/dance.fas",
            "plays rec:1",
            "plays rec:2 (until 18.0",
            "the same trace on Luau");
  }
}
