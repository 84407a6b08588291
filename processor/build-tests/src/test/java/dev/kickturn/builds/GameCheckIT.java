package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.host.Host;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.drivers.Stubs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both goals of the check in the game, with Kickturn's host in the game's place. */
class GameCheckIT {
  private static final String ID = "Kickturn-game_check";

  @Test
  void theReportAndTheRigComeBackAndAWrongGameIsToldFromTheSimulator(@TempDir Path folder)
      throws Exception {
    Path mods = Files.createDirectories(folder.resolve("the game/Mods"));
    String where = "-Dkickturn.mods=" + mods;
    Project project = new Project(folder);
    assertThat(project.maven("kickturn:deploy-check", "kickturn:read-check", where).fails())
        .contains("Installed " + mods.resolve(ID), "Start the game, and allow the plugin");

    play(mods, true);
    assertThat(project.maven("kickturn:read-check", where).succeeds())
        .contains("the game agrees with the simulator", "try nests this deep")
        .doesNotContain("Not tried");
    assertThat(project.path("src/main/rig.fas"))
        .hasSameBinaryContentAs(mods.resolve(".reskate_plugin_data/" + ID + "/rig.fas"));

    play(mods, false);
    project.write(
        "src/main/clips/arm.clip.yaml", "{seconds: 1, keys: {RightArm: [{at: 0, yaw: 30}]}}");
    assertThat(project.maven("kickturn:read-check", "generate-sources", where).succeeds())
        .contains(
            "pose: place sets a joint's rotation is no in the game, and yes in the simulator",
            "reskate: camera.look is absent in the game, and function in the simulator",
            "trick_started: at is number in the game, and vector in the simulator",
            "3 differences from the simulator",
            "Not tried in the game: bail, ",
            "Kept the rig",
            "rig.fas");
  }

  private static void play(Path mods, boolean rightly) throws IOException {
    try (Simulation game = new Simulation(60)) {
      Host host = game.host();
      Stubs stubs = host.driver(Stubs.class);
      if (!rightly) {
        List.of(Stubs.PLACE, "camera.look").forEach(stubs::remove);
        game.skater().setSpeed(2);
      }
      host.load(PluginSource.of(mods.resolve(ID)));
      pass(game, 2.5);
      if (rightly) {
        game.skater().jump("kickflip", 0.5);
        pass(game, 1);
        game.skater().jumpAndBail("kickflip", 0.5);
        pass(game, 2.5);
        game.skater().setSwitched(true);
      } else {
        stubs.send("trick_started", Map.of("at", 1500));
      }
      pass(game, 2);
      Path data = Files.createDirectories(mods.resolve(".reskate_plugin_data/" + ID));
      for (Map.Entry<String, byte[]> file : host.savedFiles(ID).entrySet()) {
        Files.write(data.resolve(file.getKey()), file.getValue());
      }
    }
  }

  private static void pass(Simulation game, double seconds) {
    LongStream.range(0, game.updatesIn(seconds)).forEach(update -> game.step());
  }
}
