package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstPluginIT {
  private static final String PREVIEW = "target/kickturn/preview.html";

  private Project project;

  @BeforeEach
  void create(@TempDir Path folder) throws IOException {
    project = new Project(folder);
  }

  @Test
  void theShortPomBuildsTestsAndPackagesAPluginThatRuns() throws Exception {
    project.write(
        "src/test/java/com/example/StylishTest.java",
        "package com.example;\n\n" + Checkout.example("docs/testing.md", "class StylishTest"));
    project.write("line.yaml", Checkout.example("docs/scenarios.md", "seconds: 4"));

    assertThat(project.maven("package").succeeds())
        .contains("Tests run: 2, Failures: 0")
        .doesNotContain("[WARNING]");
    project.kickturn("check", Project.JAR).succeeds();
    String summary =
        project.kickturn("run", Project.JAR, "--scenario", "line.yaml", "--trace", "t").succeeds();

    assertThat(summary)
        .isEqualToNormalizingNewlines(Checkout.example("docs/scenarios.md", "line.yaml: 4 s"));
    List<String> trace = Files.readAllLines(project.path("t"));
    JsonNode midAir = new ObjectMapper().readTree(trace.get(45));
    assertThat(midAir.get("t").doubleValue()).isEqualTo(0.75);
    assertThat(midAir.get("clip").textValue()).isEqualTo("clips/kickflip.fas");
    // The clip's 0.7 s of air are stretched to the 0.55 - 2/60 s that the game predicts.
    assertThat(midAir.get("clipTime").doubleValue())
        .isCloseTo(0.1 + 0.25 * 0.7 / (0.55 - 2 / 60.0), within(1e-5));
    Manifest manifest = project.manifestOf(Project.JAR);
    assertThat(manifest.identity()).isEqualTo(new Identity("Example", "stylish", "1.0.0", "", ""));
    assertThat(manifest.permissions())
        .extracting(Manifest.PermissionUse::name)
        .containsExactly("input", "skater.animation");
  }

  @Test
  void aMistypedClipFailsTheCompileAsTheReadmeShows() throws Exception {
    project.edit(Project.SOURCE, "Clips.Path.KICKFLIP", "\"clips/kikflip.fas\"");
    String shown = Checkout.example("README.md", "[UnknownClip]").strip();

    assertThat(project.maven("compile").fails()).contains(shown.substring(shown.indexOf("[Unk")));
  }

  @Test
  void anUncaughtErrorInAScenarioOfAnyFolderFailsTheBuild() throws Exception {
    project.edit(Project.SOURCE, "Clips.WAVE", "Clip.named(\"rec:9\")");
    project.write("src/test/scenarios/keys/wave.yaml", "seconds: 1\nevents: [{at: 0, press: F5}]");

    assertThat(project.maven("verify").fails())
        .contains(
            "holds no clip \"rec:9\" (Stylish.java:",
            "failed in keys/wave.yaml",
            "Open the preview in a browser: ");
    assertThat(project.path(PREVIEW)).content().contains("wave.yaml", "holds no clip");
  }

  @Test
  void theWiringWithoutTheParentBuildsTheSamePluginAndTheRunGoalToursIt() throws Exception {
    project.write("pom.xml", Checkout.example("docs/maven.md", "<annotationProcessorPaths>"));

    assertThat(project.maven("kickturn:run", "package").succeeds())
        .contains("with clips/kickflip.fas", "with clips/big_kickflip.fas", "plays clips/wave.fas");

    project.kickturn("check", Project.JAR, "target/example-stylish-1.0.0.zip").succeeds();
    assertThat(project.manifestOf(Project.JAR).replacements()).hasSize(2);
    assertThat(project.path(PREVIEW)).content().contains("clips/big_kickflip.fas");
  }

  @Test
  void bothPackagesCarryTheirLibrariesAndAnyMavenNameBecomesAValidOne() throws Exception {
    project.edit("pom.xml", "<artifactId>stylish<", "<artifactId>my-plugin<");
    project.edit("pom.xml", "<version>1.0.0<", "<version>1.2-SNAPSHOT<");
    project.edit(
        "pom.xml",
        "</project>",
        """
        <description>Says "hi":
            #1 \\ ü</description>
        <dependencies><dependency>
          <groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId>
          <version>3.20.0</version>
        </dependency></dependencies></project>""");
    project.write(
        "src/main/java/com/example/Hello.java",
        """
        package com.example;
        class Hello {
          @dev.kickturn.OnLoad void greet(dev.kickturn.Log log) {
            log.info("most " + org.apache.commons.lang3.math.NumberUtils.max(1, 3, 2));
          }
        }""");
    project.write("s.yaml", "seconds: 1");
    String jar = "target/my-plugin-1.2-SNAPSHOT.jar";

    project.maven("package").succeeds();

    for (String built : List.of(jar, "target/Example-my_plugin-1.2.0.zip")) {
      assertThat(project.kickturn("run", built, "--scenario", "s.yaml").succeeds())
          .contains("most 3");
    }
    assertThat(project.path("target/kickturn/mod/Example-my_plugin/THIRD-PARTY-NOTICES.txt"))
        .content()
        .contains("org.apache.commons:commons-lang3:3.20.0", "Apache Commons Lang");
    assertThat(project.manifestOf(jar).identity())
        .isEqualTo(new Identity("Example", "my_plugin", "1.2.0", "Says \"hi\": #1 \\ ü", ""));
  }
}
