package dev.kickturn.samples.landings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Tricks;
import dev.kickturn.host.report.Widget;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import org.junit.jupiter.api.Test;

/** A jump of t seconds comes down at 9.81 t / 2 metres a second. */
@PluginTest
class BigLandingsTest {
  private static final double AIR_FOR_2_5 = 0.52;
  private static final double AIR_FOR_5_5 = 1.13;

  @Test
  void onlyHardLandingsScore(Playtest game) {
    game.trick(Tricks.KICKFLIP, AIR_FOR_2_5);
    assertThat(game.hud()).isEmpty();

    game.trick(Tricks.KICKFLIP, AIR_FOR_5_5);
    game.trick(Tricks.HEELFLIP, AIR_FOR_5_5);
    assertThat(game.hud()).containsExactly("Run: 100");
  }

  @Test
  void aBailEndsTheRunAndItsLandingScoresNothing(Playtest game) {
    game.trick(Tricks.KICKFLIP, AIR_FOR_5_5);
    game.slam(Tricks.KICKFLIP, AIR_FOR_5_5);

    assertThat(game.toasts())
        .containsExactly("Big landing: 50, and a new best", "The run ends at 50");
    assertThat(game.hud()).isEmpty();
  }

  @Test
  void theBestRunOutlastsARestart(Playtest game) {
    game.trick(Tricks.KICKFLIP, AIR_FOR_5_5);
    game.reload();
    game.trick(Tricks.KICKFLIP, AIR_FOR_5_5);

    assertThat(game.toasts()).endsWith("Big landing: 50");
    assertThat(game.page()).extracting(Widget::value).startsWith("50");
  }

  @Test
  void theSliderSetsHowHardALandingMustBe(Playtest game) {
    game.set("Hard from", 2);
    game.trick(Tricks.KICKFLIP, AIR_FOR_2_5);

    assertThat(game.storage()).containsEntry("hardFrom", 2.0).containsEntry("best", 20.0);
  }

  @Test
  void theButtonAndTheCommandForgetTheBestRun(Playtest game) {
    game.storage().put("best", 70.0);
    game.type("landings");
    game.type("landings reset");
    assertThat(game.log()).containsExactly("Best run: 70", "Best run: 0");

    game.storage().put("best", 70.0);
    game.click("Forget the best run");
    assertThat(game.storage()).isEmpty();
  }
}
