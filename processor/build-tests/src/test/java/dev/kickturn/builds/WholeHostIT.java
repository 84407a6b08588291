package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One plugin uses the calls that no sample does. The build fails if the engines' traces differ. */
class WholeHostIT {
  private static final String PLUGIN =
      """
      package com.example;
      import dev.kickturn.*;
      import dev.kickturn.events.*;
      import java.util.List;
      class Everything {
        private final Log log;
        private boolean on;
        private int chosen;

        Everything(Log log, Menu menu) {
          this.log = log;
          menu.title("All of it");
          menu.section(page -> {
            page.heading("h"); page.label("l"); page.note("n"); page.warn("w"); page.separator();
            on = page.toggle("on", "On", on, "help");
            chosen = page.dropdown("pick", "Pick", List.of("x", "y", "z"), chosen);
            if (page.primaryButton("tell", "Tell")) log.info("page " + on + " " + chosen);
          });
        }

        @Every(seconds = 4) void repeat() { log.info("every"); }
        @On void level(LevelLoaded level) { log.info("entered " + level.name()); }
        @On void leave(LevelUnloading level) { log.info("left " + level.name()); }
        @On void launch(Launch launch, Skater skater) {
          log.info("launch " + launch.from() + " " + skater.stance() + " "
              + skater.reading().orElseThrow().switched() + " " + (int) launch.velocity().y());
        }
        @On void state(StateChange change) { log.info(change.previous() + " to " + change.state()); }
        @On void start(TrickStarted trick) { log.info("started"); }
        @On void landed(TrickLanded trick) { log.info("scored " + trick.name()); }
        @On void broken(LineBroken line) { log.info("broken"); }
        @On void throwdown(ThrowdownChange change) { log.info("throwdown"); }
        @On void draw(Draw screen) { screen.text(1, 2, "hud", TextStyle.DEFAULT.withSize(30)); }

        @OnCommand("pad") void pad(Input input) {
          log.info("held " + input.isDown(Key.SHIFT) + " " + input.isDown(Button.LB) + " "
              + input.isDown(Button.RB) + " " + input.gamepad().orElseThrow().rightY());
        }
        @OnCommand("keep") void keep(Command command, Storage storage) {
          storage.set("text", command.arguments().get(0));
          storage.set("flag", true);
          storage.add("n", 2);
          log.info("kept " + storage.keys() + storage.getText("text", "") + " "
              + storage.getFlag("flag", false) + " " + storage.getNumber("n", 0) + " "
              + storage.getNumber("text", -1));
        }
        @OnCommand("edit") void edit(Animation animation, ClipFiles files) {
          try {
            log.info("whole " + animation.info(Clips.WAVE).duration());
          } catch (UnsupportedOperationException e) {
            log.info("older: " + e.getMessage().contains("animation.info"));
            return;
          }
          files.save(animation.trim(Clips.WAVE, 0, 1), "a/b.fas");
          animation.play(files.saved("a/b.fas"), PlayOptions.DEFAULT.withStart(0.25).withPaused(true));
          double start = animation.time().orElseThrow();
          animation.seek(9);
          log.info("time " + start + " " + animation.time().orElseThrow());
          animation.pause(false);
        }
      }""";

  private static final String SCENARIO =
      """
      seconds: 9
      stance: regular
      storage: {n: 5}
      events:
        - {at: 0.1, level: park}
        - {at: 0.2, level: street}
        - {at: 0.3, hold: Shift}
        - {at: 0.3, hold: Pad.LB}
        - {at: 0.3, sticks: [0, 0, 0, 0.5]}
        - {at: 0.4, command: pad}
        - {at: 0.5, command: keep ж😀}
        - {at: 0.6, command: edit}
        - {at: 1.0, click: On}
        - {at: 1.2, set: Pick, to: z}
        - {at: 1.4, click: Tell}
        - {at: 2.0, switch: true}
        - {at: 2.1, trick: heelflip, air: 0.7}
        - {at: 5.0, bail: true}
        - {at: 8.0, throwdown: 0.5}
      """;

  @Test
  void bothEnginesDoWhatTheScenarioAsks(@TempDir Path folder) throws Exception {
    Project project = new Project(folder);
    project.write("src/main/java/com/example/Everything.java", PLUGIN);
    project.write("src/test/scenarios/all.yaml", SCENARIO);
    project.write(
        "src/test/scenarios/older.yaml",
        "seconds: 1\ngame: older\nevents: [{at: 0.5, command: edit}]");

    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence(
            "entered park",
            "left park",
            "entered street",
            "held true true false 0.5",
            "kept [flag, n, text]",
            " true 7.0 -1.0",
            "whole 1.0",
            "time 0.25 1.0",
            "page true 2",
            "started",
            "RIDING to AIR",
            "launch OLLIE REGULAR true 3",
            "scored heelflip",
            "every",
            "broken",
            "RIDING to WIPEOUT",
            "throwdown",
            "older: true");
  }
}
