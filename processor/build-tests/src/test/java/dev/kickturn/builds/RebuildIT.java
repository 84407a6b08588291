package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Builds with no clean. Each test changes one thing in what the one before it built. */
@Order(2)
@Execution(ExecutionMode.SAME_THREAD)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RebuildIT {
  private static final String RENAMED = Project.SOURCE.replace("Stylish", "Smooth");
  private static final String FORMER = "src/main/java/com/example/former/Extra.java";

  private static Project project;

  @BeforeAll
  static void buildOnce(@TempDir Path folder) throws Exception {
    project = new Project(folder);
    project.addClip("emotes/bow.fas");
    project.write(
        FORMER,
        """
        package com.example.former;
        class Extra {
          @dev.kickturn.OnLoad void kept() {}
          @dev.kickturn.OnTick void removed(dev.kickturn.Hud hud) { hud.toast("left behind"); }
        }""");
    project.maven("package").succeeds();
  }

  @Test
  @Order(1)
  void aTruncatedClipFailsEveryBuildUntilItIsMended() throws Exception {
    byte[] first = Files.readAllBytes(project.path(Project.JAR));
    project.write("src/main/clips/wave.fas", "FAS3");

    assertThat(project.maven("package").fails())
        .contains("wave.fas", "cut short")
        .doesNotContain("cannot find symbol");
    project.maven("package").fails();

    project.addClip("wave.fas");
    project.maven("package").succeeds();
    assertThat(project.path(Project.JAR)).hasBinaryContent(first);
  }

  @Test
  @Order(2)
  void aRenamedClipLeavesJarAndZipAndANewRecipeJoinsThem() throws Exception {
    Files.move(
        project.path("src/main/clips/emotes/bow.fas"), project.path("src/main/clips/nod.fas"));
    project.write("src/main/clips/slow.clip.yaml", "source: nod.fas\nspeed: 0.5");
    project.write("src/main/clips/Thumbs.db", "left by Windows");
    project.addClip("studio.clip");
    project.write(
        "src/main/clips/studio.json",
        "{\"format\": \"fourth-animation-studio\", \"tracks\": [{\"keys\": [{}]}]}");

    assertThat(project.maven("package").succeeds())
        .containsOnlyOnce("[StudioEdits] clips/studio.clip");

    assertThat(project.filesIn(Project.JAR))
        .filteredOn(path -> path.startsWith("clips/") || path.contains("Emotes"))
        .containsExactly(
            "clips/big_kickflip.fas",
            "clips/kickflip.fas",
            "clips/nod.fas",
            "clips/slow.fas",
            "clips/studio.clip",
            "clips/wave.fas");
    assertThat(project.path("target/generated-sources/kickturn/com/example/Clips.java"))
        .content()
        .contains(" NOD ", " SLOW ");
    assertThat(project.filesIn(Project.ZIP))
        .contains("clips/nod.fas")
        .doesNotContain("clips/emotes/bow.fas");
  }

  @Test
  @Order(3)
  void aRenamedClassAMovedClassAndARemovedHandlerLeaveNoTrace() throws Exception {
    project.edit(Project.SOURCE, "class Stylish", "class Smooth");
    Files.move(project.path(Project.SOURCE), project.path(RENAMED));
    Files.delete(project.path(FORMER));
    project.write(
        "src/main/java/com/example/Extra.java",
        "package com.example; class Extra { @dev.kickturn.OnLoad void kept() {} }");

    project.maven("package").succeeds();

    assertThat(project.filesIn(Project.JAR))
        .noneMatch(path -> path.contains("Stylish") || path.contains("former"));
    Manifest manifest = project.manifestOf(Project.JAR);
    assertThat(manifest.handlers())
        .extracting(handler -> handler.type() + "." + handler.method())
        .containsExactly("com.example.Extra.kept", "com.example.Smooth.wave");
    assertThat(manifest.permissions())
        .extracting(Manifest.PermissionUse::name)
        .containsExactly("input", "skater.animation");
    assertThat(project.path("target/kickturn/mod/Example-stylish/plugin/main.lua"))
        .content()
        .doesNotContain("Stylish.java", "left behind");
  }

  @Test
  @Order(4)
  void aChangeToThePomAloneReachesTheManifest() throws Exception {
    project.maven("package", "-Dkickturn.owner=Other").succeeds();

    assertThat(project.manifestOf(Project.JAR).identity().id()).isEqualTo("Other-stylish");
  }

  @Test
  @Order(5)
  void theBuildFailsIfTheProcessorDidNotRun() throws Exception {
    project.edit(RENAMED, "\"F5\"", "\"F6\"");

    assertThat(project.maven("package", "-Dmaven.compiler.proc=none").fails())
        .contains("annotation processor did not run");
    assertThat(project.path("target/kickturn/mod")).doesNotExist();
  }
}
