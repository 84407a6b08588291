package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The plugin as the game takes it. Each test goes on from what the one before it built. */
@Execution(ExecutionMode.SAME_THREAD)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PackageIT {
  private static final String MOD = "target/kickturn/mod/Example-stylish";
  private static final String EXPORTED = "of Luau.";
  private static final String SKIPPED = "Skipped the export to Luau";

  private static final String OTHER_ZIP = "target/Other-stylish-1.1.0.zip";

  @TempDir static Path folder;
  private static Project project;

  @BeforeAll
  static void buildOnce() throws Exception {
    project = new Project(folder);
    assertThat(project.maven("package").succeeds()).containsOnlyOnce(EXPORTED);
  }

  @Test
  @Order(1)
  void theZipIsValidPlaysAsTheJarDoesAndIsTheSameWhereverItIsBuilt() throws Exception {
    project.write("line.yaml", Checkout.example("docs/scenarios.md", "seconds: 4"));

    assertThat(project.filesIn(Project.ZIP))
        .isEqualTo(project.filesIn(MOD))
        .containsExactly(
            "README.md",
            "THIRD-PARTY-NOTICES.txt",
            "clips/big_kickflip.fas",
            "clips/kickflip.fas",
            "clips/wave.fas",
            "icon.png",
            "manifest.json",
            "plugin.yaml",
            "plugin/main.lua",
            "reskate-plugin.json");
    assertThat(project.path(MOD + "/plugin/main.lua"))
        .content()
        .contains("function Stylish_wave(self, animation, log)")
        .containsPattern("reskate.animation.play +Stylish.wave\n")
        .hasSizeLessThan(24 * 1024);
    project.kickturn("check", Project.ZIP, MOD).succeeds();
    project.kickturn("run", Project.JAR, "--scenario", "line.yaml", "--trace", "jvm").succeeds();
    project.kickturn("run", Project.ZIP, "--scenario", "line.yaml", "--trace", "luau").succeeds();
    assertThat(project.path("luau"))
        .hasSameBinaryContentAs(project.path("jvm"))
        .content()
        .contains("clips/kickflip.fas", "clips/wave.fas");

    Project elsewhere = new Project(folder.resolve("else/where"));
    for (String clip : List.of("wave.fas", "big_kickflip.fas", "kickflip.fas")) {
      Files.delete(elsewhere.path("src/main/clips/" + clip));
      elsewhere.addClip(clip); // Some file systems list files in the order of their making.
    }
    elsewhere.javaOptions(
        "-Duser.timezone=Pacific/Kiritimati -Duser.language=tr -Dfile.encoding=ISO-8859-1");
    elsewhere.maven("package").succeeds();

    assertThat(elsewhere.path(Project.JAR)).hasSameBinaryContentAs(project.path(Project.JAR));
    assertThat(elsewhere.path(Project.ZIP)).hasSameBinaryContentAs(project.path(Project.ZIP));
    String preview = "target/kickturn/preview.html";
    assertThat(elsewhere.path(preview)).hasSameBinaryContentAs(project.path(preview));
  }

  @Test
  @Order(3)
  void onlyAChangeToTheCodeIsExportedAgainAndNoEarlierPackageLingers() throws Exception {
    project.write("README.md", "# My own");
    project.write("src/main/mod/data/moves.txt", "wave");
    project.edit(Project.SOURCE, "class Stylish {", "class Stylish { // The same bytecode.");
    project.edit("pom.xml", "<version>1.0.0<", "<version>1.1.0<");
    project.edit(
        "pom.xml",
        "<properties>",
        "<properties>" + Checkout.example("docs/how-to/publish.md", "<kickturn.dependencies>"));
    String output = project.maven("package", "-Dkickturn.owner=Other").succeeds();

    assertThat(output).contains("Compiling", SKIPPED).doesNotContain(EXPORTED);
    assertThat(project.path("target").toFile().list())
        .filteredOn(name -> name.endsWith(".zip"))
        .containsExactly("Other-stylish-1.1.0.zip");
    assertThat(project.filesIn(OTHER_ZIP)).contains("data/moves.txt");
    Path mod = project.path("target/kickturn/mod/Other-stylish");
    assertThat(mod.getParent().toFile().list()).containsExactly("Other-stylish");
    assertThat(mod.resolve("README.md")).hasContent("# My own");
    assertThat(mod.resolve("manifest.json"))
        .content()
        .contains("\"Example-base-1.2.0\"", "\"Example-extras-2.0.0\"");
  }

  @Test
  @Order(4)
  void aThreadFailsEveryBuildAtTheAuthorsLineAndTheEarlierPackagesStayWhole() throws Exception {
    Path jar = project.path("target/stylish-1.1.0.jar");
    byte[] earlierJar = Files.readAllBytes(jar);
    byte[] earlierZip = Files.readAllBytes(project.path(OTHER_ZIP));
    project.write(
        "src/main/java/com/example/Busy.java",
        """
        package com.example;
        class Busy {
          @dev.kickturn.OnLoad void work(dev.kickturn.Log log) {
            new Thread(() -> log.info("late")).start();
          }
        }""");

    String shown = Checkout.example("docs/java-in-the-game.md", "[NotInTheGame]");
    String message = shown.substring(shown.indexOf('['), shown.indexOf('\n'));

    assertThat(project.maven("package").fails()).contains("com/example/Busy.java:4: " + message);
    assertThat(project.maven("package").fails()).contains("Busy.java:4");
    assertThat(jar).hasBinaryContent(earlierJar);
    assertThat(project.path(OTHER_ZIP)).hasBinaryContent(earlierZip);
  }

  @Test
  @Order(2)
  void deployBuildsInstallsAndThenFollowsChanges() throws Exception {
    Path mods = Files.createDirectories(folder.resolve("the game/Mods"));
    Files.writeString(mods.resolve("mods.json"), "{}");
    Path code = mods.resolve("Example-stylish/plugin/main.lua");
    project.edit(
        "pom.xml", "<properties>", "<properties><kickturn.mods>%s</kickturn.mods>".formatted(mods));

    assertThat(project.maven("package", "kickturn:deploy", "kickturn:deploy").succeeds())
        .containsSubsequence("Installed ", "is up to date")
        .doesNotContain("[WARNING]");
    project.kickturn("check", mods.resolve("Example-stylish").toString()).succeeds();

    project.edit(Project.SOURCE, "log::warn", "why -> log.warn(\"no wave today\")");
    project.maven("kickturn:deploy").succeeds();

    assertThat(code).content().contains("no wave today");
    assertThat(mods.toFile().list()).containsExactlyInAnyOrder("Example-stylish", "mods.json");
    assertThat(mods.resolve("mods.json")).hasContent("{}");
  }
}
