package dev.kickturn.samples.trickpack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Pop;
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
    game.trick(Tricks.KICKFLIP, Pop.LOW);
    game.trick(Tricks.KICKFLIP, Pop.MID);
    game.trick(Tricks.KICKFLIP, Pop.HIGH);

    game.assertPlayed(Clips.SHIFTY, Clips.BACKSIDE_360, Clips.BACKSIDE_720);
  }

  @Test
  void onlyAHighOllieBecomesABackflip(Playtest game) {
    game.trick(Tricks.OLLIE, Pop.MID);
    game.assertNothingPlayed();

    game.trick(Tricks.OLLIE, Pop.HIGH);
    game.assertPlayed(Clips.BACKFLIP);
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
