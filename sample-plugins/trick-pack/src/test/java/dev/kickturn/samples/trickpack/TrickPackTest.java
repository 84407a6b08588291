package dev.kickturn.samples.trickpack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Pop;
import dev.kickturn.Stance;
import dev.kickturn.Tricks;
import dev.kickturn.host.report.Update;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@PluginTest
class TrickPackTest {
  @Test
  void aBiggerPopGivesABiggerSpin(Playtest game) {
    game.trick(Tricks.HEELFLIP, Pop.LOW);
    game.trick(Tricks.HEELFLIP, Pop.MID);
    game.trick(Tricks.HEELFLIP, Pop.HIGH);

    game.assertPlayed(Clips.SHIFTY, Clips.FRONTSIDE_360, Clips.FRONTSIDE_720);
  }

  @Test
  void midKickflipsSpinOneWayAndThenTheOther(Playtest game) {
    for (int i = 0; i < 3; i++) {
      game.trick(Tricks.KICKFLIP, Pop.MID);
    }

    game.assertPlayed(Clips.BACKSIDE_360, Clips.FRONTSIDE_360, Clips.BACKSIDE_360);
  }

  @Test
  void threeHighKickflipsAreThreeDifferentMoves(Playtest game) {
    for (int i = 0; i < 3; i++) {
      game.trick(Tricks.KICKFLIP, Pop.HIGH);
    }

    assertThat(game.played())
        .containsExactlyInAnyOrder(
            Clips.Path.BACKSIDE_720, Clips.Path.FRONTSIDE_720, Clips.Path.BACKFLIP);
  }

  @Test
  void aHeelflipTurnsTheOtherWayWithTheLeftFootInFront(Playtest game) {
    game.waitSeconds(0.1);
    game.stance(Stance.REGULAR, false);
    game.trick(Tricks.HEELFLIP, Pop.MID);

    game.assertPlayed(Clips.BACKSIDE_360);
  }

  @Test
  void anOllieIsABackflipOnlyWhileTheChosenButtonIsHeld(Playtest game) {
    game.page();
    game.set("Hold for a backflip", "RB");
    game.hold("Pad.LB");
    game.trick(Tricks.OLLIE);
    game.assertNothingPlayed();

    game.hold("Pad.RB");
    game.trick(Tricks.OLLIE);
    game.assertPlayed(Clips.BACKFLIP);
  }

  @Test
  void thePackStaysOffAfterARestartUntilItsKeyIsPressed(Playtest game) {
    game.page();
    game.click("Body spins");
    game.reload();
    game.trick(Tricks.KICKFLIP, Pop.LOW);
    game.assertNothingPlayed();

    game.press("F4");
    game.trick(Tricks.KICKFLIP, Pop.LOW);
    game.assertPlayed(Clips.SHIFTY);
  }

  @Test
  void aFasterSpinIsOverBeforeTheLanding(Playtest game) {
    game.page();
    game.set("Spin speed", 1.5);

    game.takeOff(Tricks.KICKFLIP, 0.6);
    game.waitSeconds(0.45);

    assertThat(game.drawn().orElseThrow().clipTime()).isCloseTo(0.8, within(1e-6));
  }

  @Test
  void theHipsReallyTurnTwiceInA720(Playtest game) {
    game.trick(Tricks.HEELFLIP, Pop.HIGH);

    List<Update> updates = game.updates();
    double turned = 0;
    for (int i = 1; i < updates.size(); i++) {
      turned += updates.get(i).hips().angleTo(updates.get(i - 1).hips());
    }
    assertThat(Math.toDegrees(turned)).isCloseTo(720, within(10.0));
  }

  @Test
  void aThrowdownIsSkatedWithTheGamesOwnTricks(Playtest game) {
    game.throwdown(5);
    game.trick(Tricks.KICKFLIP);

    game.assertNothingPlayed();
  }
}
