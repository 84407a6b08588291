package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The DSL's examples as one mixed plugin. The build fails if the engines' traces differ. */
class DslIT {
  private static final String PAGE = "docs/dsl.md";
  private static final String SEQUENCES = "docs/sequences-and-states.md";
  private static final String JAVA =
      """
      package com.example;
      import dev.kickturn.*;
      import dev.kickturn.dsl.*;
      import dev.kickturn.sequences.*;
      import dev.kickturn.states.*;
      """;
  private static final String KOTLIN =
      """
      package com.example
      import dev.kickturn.*
      import dev.kickturn.dsl.*
      import dev.kickturn.kotlin.*
      import dev.kickturn.sequences.*
      import kotlin.time.Duration.Companion.milliseconds
      import kotlin.time.Duration.Companion.seconds
      """;

  private static final String SCENARIO =
      """
      seconds: 30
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
        - {at: 19.0, speed: 0}
        - {at: 22.0, press: F2}
        - {at: 24.0, grind: 1}
        - {at: 25.5, bail: true}
        - {at: 27.5, press: F3}
        - {at: 28.5, bail: true}
      """;

  /** No plugin needs the presets of other games, but all of the API must export. */
  private static final String PRESETS =
      """
      class Presets implements Stage {
        public void play(Reel reel, double fade) {}
        public void stop(double fade) {}
        public double position() { return 0; }
        public void seek(double position) {}
        public void pause(boolean paused) {}

        record Racer(double speed, String character) implements Kart {
          public boolean has(Status status) { return false; }
        }

        @OnKey("F3")
        void choose(Log log) {
          Reel reel = Reel.frames("AB");
          var kart = new Selector<Racer>(KartRules.playbook(), name -> reel, this, log::warn);
          kart.tick(new Racer(30, "racer"), 0);
          var bug = new BugFables(name -> reel, this, log::warn);
          bug.height(1).set(BugFables.Flag.TALKING, true).lateUpdate();
          log.info(kart.current() + " and " + bug.machine().applied());
        }
      }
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
    addSequencesAndStates(project);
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
            "plays clips/sway.fas",
            "plays clips/doze.fas",
            "plays clips/moods/happy-g.fas (until 23.0",
            "plays clips/doze.fas",
            "plays clips/balance.fas",
            "plays clips/moods/ouch.fas",
            "run and Idleft",
            "plays clips/moods/ouch.fas",
            "the same trace on Luau");
  }

  private static void addSequencesAndStates(Project project) throws Exception {
    for (String name : List.of("Idling", "Feelings")) {
      project.write(
          "src/main/java/com/example/" + name + ".java",
          JAVA + Checkout.example(SEQUENCES, "class " + name));
    }
    project.write("src/main/java/com/example/Presets.java", JAVA + PRESETS);
    project.write(
        "src/main/kotlin/com/example/Grinds.kt",
        KOTLIN + Checkout.example(SEQUENCES, "class Grinds"));
    for (String name : List.of("sway", "doze", "balance")) {
      project.addClip(name + ".fas");
    }
    for (String name : List.of("happy", "happy-g", "sore", "ouch")) {
      project.addClip("moods/" + name + ".fas");
    }
  }
}
