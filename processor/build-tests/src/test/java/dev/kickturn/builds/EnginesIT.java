package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Its plugin tells which engine runs it by the identity of a string, where the two differ. */
class EnginesIT {
  private Project project;

  @BeforeEach
  void create(@TempDir Path folder) throws Exception {
    project = new Project(folder);
    project.write(
        "src/main/java/com/example/Which.java",
        """
        package com.example;
        class Which {
          @dev.kickturn.OnLoad void tell(dev.kickturn.Log log) {
            log.info(new String("a") != "a" ? "this is the JVM" : "this is Luau");
          }
        }""");
    project.write(
        "src/test/java/com/example/WhichTest.java",
        """
        package com.example;
        @dev.kickturn.testing.PluginTest
        class WhichTest {
          @org.junit.jupiter.api.Test void tells(dev.kickturn.testing.Playtest game) {
            game.assertLogged("this is");
            System.out.println(game.log().toString().contains("Luau") ? "test on Luau" : "test on JVM");
          }
        }""");
    project.write("src/test/scenarios/wave.yaml", "seconds: 1\nevents: [{at: 0.5, press: F5}]");
  }

  @Test
  void onePropertyMovesTestsAndScenariosToLuau() throws Exception {
    assertThat(project.maven("verify", "kickturn:run", "-Dkickturn.engine=luau").succeeds())
        .containsSubsequence("test on Luau", ":scenarios", "this is Luau", ":run", "this is Luau")
        .doesNotContain("test on JVM", "this is the JVM");
  }

  @Test
  void handlersHaveTheSameNamesOnBothEnginesAndLuauTimesThem() throws Exception {
    project.write(
        "src/main/java/com/example/Faulty.java",
        """
        package com.example;
        class Faulty {
          @dev.kickturn.OnLoad void start(dev.kickturn.Timers timers) {
            timers.after(0.1, () -> Integer.parseInt("x"));
            throw new IllegalStateException();
          }
        }""");
    String[] failures = {"fails in Faulty.start: ", "fails in a timer from Faulty.java:4: "};

    assertThat(project.maven("kickturn:run").fails()).contains(failures).doesNotContain("mean ms");
    assertThat(project.maven("kickturn:run", "-Dkickturn.engine=luau").fails())
        .contains(failures)
        .containsPattern(" 1 +[\\d.]+ +[\\d.]+  Which.tell");
  }

  @Test
  void aKotlinLambdaGoesByTheAuthorsLineFromTheClassesAndFromTheJar() throws Exception {
    project.write(
        "src/main/kotlin/Later.kt",
        """
        package com.example
        import dev.kickturn.kotlin.after
        @dev.kickturn.OnLoad fun start(timers: dev.kickturn.Timers) {
          timers.after(kotlin.time.Duration.ZERO) { error("x") }
        }""");
    String failure = "fails in a timer from Later.kt:4: java.lang.IllegalStateException: x";

    assertThat(project.maven("kickturn:run").fails()).contains(failure);
    assertThat(project.maven("verify", "-Dmaven.test.skip").fails()).contains(failure);
  }

  @Test
  void comparingRunsTheTestsTwiceAndFailsWhereTheTracesPart() throws Exception {
    assertThat(project.maven("verify", "-Dkickturn.compare").fails())
        .containsSubsequence("test on JVM", "test on Luau")
        .contains("wave.yaml plays differently on Luau, at line 1 ");

    assertThat(project.maven("verify", "-Dkickturn.compare", "-DskipTests").succeeds())
        .contains("this is the JVM")
        .doesNotContain("test on", "this is Luau");
  }
}
