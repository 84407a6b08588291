package dev.kickturn.samples.idle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Pop;
import dev.kickturn.Stance;
import dev.kickturn.Tricks;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import org.junit.jupiter.api.Test;

@PluginTest
class IdleMoodsTest {
  @Test
  void nothingPlaysWhileHeSkates(Playtest game) {
    game.trick(Tricks.KICKFLIP, Pop.HIGH);
    game.slam(Tricks.KICKFLIP, 0.5);
    game.waitSeconds(10);

    game.assertNothingPlayed();
  }

  @Test
  void heSwaysAndTakesTheFidgetsInTurn(Playtest game) {
    game.speed(0);
    game.waitSeconds(17);

    game.assertPlayed(Clips.SWAY, Clips.LOOK_AROUND, Clips.SWAY, Clips.STRETCH, Clips.SWAY);
  }

  @Test
  void aFidgetStopsTheMomentHeMoves(Playtest game) {
    game.speed(0);
    game.waitSeconds(6.1);
    game.assertPlaying(Clips.LOOK_AROUND);

    game.speed(1);
    game.waitSeconds(1 / 60.0);

    game.assertNothingPlaying();
  }

  @Test
  void aBigLandingMakesHimProudForAWhile(Playtest game) {
    game.trick(Tricks.KICKFLIP, Pop.HIGH);
    game.speed(0);
    game.waitSeconds(10);

    game.assertPlayed(Clips.Moods.PROUD, Clips.SWAY);
  }

  @Test
  void aSmallLandingDoesNot(Playtest game) {
    game.trick(Tricks.KICKFLIP, Pop.MID);
    game.speed(0);
    game.waitSeconds(1);

    game.assertPlayed(Clips.SWAY);
  }

  @Test
  void heIsSoreOnHisOwnSideUntilHeJumps(Playtest game) {
    game.slam(Tricks.KICKFLIP, 0.8);
    game.speed(0);
    game.waitSeconds(1);
    game.stance(Stance.REGULAR, false);
    game.waitSeconds(0.1);
    game.assertPlayed(Clips.Moods.SORE, Clips.Moods.SORE_R);

    game.takeOff(Tricks.OLLIE, 0.5);
    game.waitSeconds(1 / 60.0);

    game.assertNothingPlaying();
  }

  @Test
  void stoppingAndStartingIsNeverRefused(Playtest game) {
    for (int i = 0; i < 100; i++) {
      game.speed(1);
      game.speed(0);
    }
    game.waitSeconds(0.3);

    game.assertPlaying(Clips.SWAY);
    assertThat(game.refusals()).isEmpty();
  }

  @Test
  void heSwaysOnceAThrowdownIsOver(Playtest game) {
    game.throwdown(2);
    game.speed(0);
    game.waitSeconds(1.5);
    game.assertNothingPlayed();

    game.waitSeconds(1.1);

    game.assertPlaying(Clips.SWAY);
  }
}
