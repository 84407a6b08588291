package dev.kickturn.samples.styles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Joint;
import dev.kickturn.Stance;
import dev.kickturn.Tricks;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@PluginTest
class StylePackTest {
  @Test
  void sixTricksHaveAStyleAndTheOthersStayTheGames(Playtest game) {
    List.of(
            Tricks.OLLIE,
            Tricks.KICKFLIP,
            Tricks.HEELFLIP,
            Tricks.POP_SHUVIT,
            Tricks.TRE_FLIP,
            Tricks.HARDFLIP,
            Tricks.NOLLIE)
        .forEach(game::trick);

    game.assertPlayed(
        Layers.FLOAT, Layers.NINJA, Layers.LEAN_BACK, Layers.TWIST, Layers.WINGS, Layers.FOLD);
    assertThat(game.played()).isEmpty();
  }

  @Test
  void theBackHandGoesUpInEitherStance(Playtest game) {
    assertThat(leftHandAboveRightInAKickflip(game)).isGreaterThan(0.2);

    game.stance(Stance.REGULAR, false);
    assertThat(leftHandAboveRightInAKickflip(game)).isLessThan(-0.2);

    game.stance(Stance.REGULAR, true);
    assertThat(leftHandAboveRightInAKickflip(game)).isGreaterThan(0.2);
  }

  @Test
  void theSettingIsTheWeight(Playtest game) {
    game.set("How much style", 0.25);
    game.grind(2);
    game.waitSeconds(1);

    game.assertPlaying(Layers.BALANCE);
    assertThat(game.layers().get(0).weight()).isCloseTo(0.25, within(1e-6));
  }

  @Test
  void aBailEndsTheStyle(Playtest game) {
    game.grind(2);
    game.waitSeconds(1);
    game.bail();
    game.waitSeconds(0.2);

    game.assertNothingPlaying();
  }

  @Test
  void anOlderGameIsToldOnceWhatIsMissing(Playtest game) {
    game.reloadInOlderGame();
    game.trick(Tricks.OLLIE);
    game.trick(Tricks.KICKFLIP);

    game.assertNothingPlayed();
    assertThat(game.log()).singleElement().asString().contains("skater.pose");
  }

  private static double leftHandAboveRightInAKickflip(Playtest game) {
    game.takeOff(Tricks.KICKFLIP, 0.6);
    game.waitSeconds(0.25);
    double height = game.positionOf(Joint.LEFT_HAND).y() - game.positionOf(Joint.RIGHT_HAND).y();
    game.rideAway();
    game.waitSeconds(0.5);
    return height;
  }
}
