package dev.kickturn.samples.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Clip;
import dev.kickturn.Tricks;
import dev.kickturn.host.drivers.AudioDriver;
import dev.kickturn.host.drivers.CameraDriver;
import dev.kickturn.host.drivers.OverlayDriver;
import dev.kickturn.host.drivers.SlowMotionDriver;
import dev.kickturn.host.report.PlayedSound;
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

    assertThat(game.toasts()).contains("Not now: there is no trick in the recording");
  }

  @Test
  void theWorldSlowsAndTheCameraCirclesUntilTheReplayEnds(Playtest game) {
    CameraDriver camera = game.driver(CameraDriver.class);
    recordAKickflip(game);

    game.press("F9");
    assertThat(game.driver(SlowMotionDriver.class).speed()).isEqualTo(0.25);
    assertThat(game.driver(AudioDriver.class).playing())
        .map(PlayedSound::sound)
        .containsExactly(Assets.REWIND.path());
    assertThat(camera.view().forward().z()).isGreaterThan(0.99);
    game.waitSeconds(8);
    assertThat(camera.view().forward().x()).isLessThan(-0.99);
    game.waitSeconds(8.5);

    assertThat(camera.shownBy()).isEmpty();
    assertThat(game.driver(SlowMotionDriver.class).speed()).isEqualTo(1);
  }

  @Test
  void theScrubberShowsHowFarTheArrowKeysHaveGone(Playtest game) {
    OverlayDriver screen = game.driver(OverlayDriver.class);
    recordAKickflip(game);
    game.press("F9");

    game.hold("Right");
    game.waitSeconds(1.1);

    // 1.1 s at 1.5 + 0.25 is just under half of the four seconds.
    assertThat(screen.shapesAt(920, 980)).map(it -> it.colour().rgb()).contains(0xFFC400);
    assertThat(screen.shapesAt(1000, 980)).map(it -> it.colour().rgb()).containsExactly(0);
  }

  @Test
  void theBestTrickOutlastsARestartAndAWorseTake(Playtest game) {
    game.press("F6");
    game.trick(Tricks.HEELFLIP, 0.8);
    game.waitSeconds(4);
    recordAKickflip(game);
    game.reload();

    game.press("F10");

    game.assertPlaying(Clip.named("data:best.fas"));
    assertThat(game.hud()).singleElement().asString().startsWith("Best: Heelflip");
  }

  @Test
  void aBestTrickWhoseFileIsGoneIsExplained(Playtest game) {
    recordAKickflip(game);
    game.savedFiles().clear();

    game.press("F10");

    assertThat(game.toasts()).last().asString().contains("gone or damaged");
  }

  @Test
  void thePlayerIsToldToRecordFirst(Playtest game) {
    game.press("F7");

    assertThat(game.toasts()).containsExactly("Not now: record with F6 first");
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
