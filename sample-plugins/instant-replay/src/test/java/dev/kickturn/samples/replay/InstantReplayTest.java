package dev.kickturn.samples.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Clip;
import dev.kickturn.Tricks;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import org.junit.jupiter.api.Test;

@PluginTest
class InstantReplayTest {
  private static final Clip FIRST_TAKE = Clip.named("rec:1");

  @Test
  void theSameKeyStartsAndStopsTheReplay(Playtest game) {
    recordAKickflip(game);

    game.press("F7");
    game.assertPlaying(FIRST_TAKE);

    game.press("F7");
    game.assertNothingPlaying();
  }

  @Test
  void slowMotionRunsAtAQuarterOfTheSpeed(Playtest game) {
    recordAKickflip(game);

    game.press("F9");
    game.waitSeconds(2);

    assertThat(game.drawn().orElseThrow().clipTime()).isCloseTo(0.5, within(0.01));
  }

  @Test
  void aTakeReplacesOnlyTheTrickThatWasDoneInIt(Playtest game) {
    recordAKickflip(game);
    game.press("F8");

    game.trick(Tricks.HEELFLIP);
    game.assertNothingPlayed();

    game.trick(Tricks.KICKFLIP);
    game.assertPlayed(FIRST_TAKE);
  }

  @Test
  void aTakeWithNoTrickReplacesNone(Playtest game) {
    game.press("F6");
    game.waitSeconds(4);
    game.press("F8");

    game.assertLogged("there is no trick in the recording");
  }

  @Test
  void aSavedTakeHoldsTheWholeSkeleton(Playtest game) {
    recordAKickflip(game);
    game.press("F10");

    FasFile saved = FasFile.read("recording.fas", game.savedFiles().get("recording.fas"));
    assertThat(saved.header().joints()).isEqualTo(395);
    game.assertLogged("Saved recording.fas");
  }

  @Test
  void thePlayerIsToldToRecordFirst(Playtest game) {
    game.press("F7");

    game.assertLogged("record with F6 first");
  }

  @Test
  void oldTakesGiveTheirMemoryBack(Playtest game) {
    for (int take = 0; take < 20; take++) {
      recordAKickflip(game);
    }
    game.press("F7");

    assertThat(game.refusals()).isEmpty();
    game.assertPlaying(Clip.named("rec:20"));
  }

  private static void recordAKickflip(Playtest game) {
    game.press("F6");
    game.trick(Tricks.KICKFLIP);
    game.waitSeconds(4);
  }
}
