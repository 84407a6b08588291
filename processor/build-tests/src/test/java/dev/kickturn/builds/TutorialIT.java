package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Order(3)
class TutorialIT {
  private static final String PAGE = "docs/tutorial.md";

  @Test
  void itsCommandAndCodeEndInTheModsFolderAndKotlinCanTestThem(@TempDir Path folder)
      throws Exception {
    Path mods = Files.createDirectories(folder.resolve("the game/Mods"));
    Project project = Project.generated(folder);
    assertThat(project.path("src/main").toFile().list()).containsOnly("java", "clips");
    assertThat(Files.readString(project.path("src/main/java/com/example/Moves.java")))
        .contains(Checkout.example(PAGE, "class Moves"));
    project.write(
        "src/main/java/com/example/Streak.java", Checkout.example(PAGE, "class Streak {"));
    project.write(
        "src/test/java/com/example/StreakTest.java", Checkout.example(PAGE, "class StreakTest"));
    project.write(
        "src/test/kotlin/FromKotlinTest.kt",
        """
        @dev.kickturn.testing.PluginTest
        class FromKotlinTest {
          @org.junit.jupiter.api.Test fun spins(game: dev.kickturn.testing.Playtest) {
            game.press("F5")
            game.assertPlaying(com.example.Clips.SPIN)
          }
        }""");

    project.buildOn(Maven.OTHER_JDK);

    String output =
        project
            .maven("--show-version", "kickturn:deploy", "verify", "-Dkickturn.mods=" + mods)
            .succeeds();

    assertThat(output)
        .contains("runtime: " + Maven.OTHER_JDK.toRealPath(), "Tests run: 4, Failures: 0")
        .contains(Checkout.example(PAGE, "line.yaml: ").lines().toList())
        .doesNotContain("[WARNING]");
    project
        .kickturn(
            "check", "target/example-stylish-1.0.0.zip", mods.resolve("example-stylish").toString())
        .succeeds();
    assertThat(project.filesIn(Project.JAR)).noneMatch(path -> path.startsWith("kotlin/"));
  }

  @Test
  void theReadmeHasTheSameCommand() {
    assertThat(Checkout.example("README.md", "archetype:generate"))
        .contains(Checkout.example(PAGE, "archetype:generate"));
  }
}
