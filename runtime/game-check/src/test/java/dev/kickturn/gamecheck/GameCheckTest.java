package dev.kickturn.gamecheck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Stance;
import dev.kickturn.Tricks;
import dev.kickturn.host.drivers.Stubs;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@PluginTest
class GameCheckTest {
  @Test
  void theReportThatItShipsIsWhatItFindsInTheSimulator(Playtest game) throws IOException {
    String report = followInstructions(game);

    assertThat(game.hud()).singleElement().asString().contains("done");
    Files.writeString(Path.of("target/simulator.txt"), report.replaceAll("note: .*\n", ""));
    assertThat(Path.of("target/simulator.txt"))
        .hasSameTextualContentAs(Path.of("src/main/assets/simulator.txt"));
    assertThat(report).doesNotContain(" = no\n");
  }

  @Test
  void aGameThatIgnoresPlaceIsFoundOut(Playtest game) {
    game.reloadWithout(Stubs.PLACE);

    assertThat(followInstructions(game))
        .contains("pose: place sets a joint's rotation = no")
        .contains("pose: rotation turns a joint in its own frame = yes");
  }

  @Test
  void anOlderGameIsCheckedAsFarAsItGoes(Playtest game) {
    game.reloadInOlderGame();

    assertThat(followInstructions(game))
        .contains("pose in switch: can be tried = no", "rig: saved = no")
        .doesNotContain("skater.pose =");
  }

  private static String followInstructions(Playtest game) {
    game.waitSeconds(2.5);
    game.trick(Tricks.KICKFLIP);
    game.slam(Tricks.KICKFLIP, 0.5);
    game.stance(Stance.GOOFY, true);
    game.waitSeconds(2);
    return new String(game.savedFiles().get(Report.FILE), UTF_8);
  }
}
