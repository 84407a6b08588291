package dev.kickturn.internal;

import static dev.kickturn.internal.FakeGame.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Outcome;
import dev.kickturn.PlayOptions;
import dev.kickturn.Pop;
import dev.kickturn.ReplaceOptions;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class GameAnimationTest {
  private static final Clip WAVE = Clip.named("clips/wave.fas");

  private final FakeGame game = new FakeGame();
  private final Animation animation = new GameAnimation(game);

  @Test
  void playPassesThePublishedDefaultsOrTheOptions() {
    animation.play(WAVE).ifRefused(Assertions::fail);
    animation
        .play(WAVE, PlayOptions.DEFAULT.withLoop(true).withSpeed(2).withBlend(0.5))
        .ifRefused(Assertions::fail);
    assertThat(game.calls)
        .containsExactly(
            call("play", "clips/wave.fas", 1.0, 0.15, false, 0.0, false),
            call("play", "clips/wave.fas", 2.0, 0.5, true, 0.0, false));
  }

  @Test
  void theSlowestSpeedReachesTheGameAsTheFloatThatItComparesWith() {
    animation.play(WAVE, PlayOptions.DEFAULT.withSpeed(0.1)).ifRefused(Assertions::fail);
    animation
        .replace("ollie", WAVE, ReplaceOptions.DEFAULT.withSpeed(0.1))
        .ifRefused(Assertions::fail);
    assertThat(game.calls)
        .containsExactly(
            call("play", "clips/wave.fas", (double) 0.1f, 0.15, false, 0.0, false),
            call("replace", "ollie", "clips/wave.fas", null, (double) 0.1f));
  }

  @ParameterizedTest
  @CsvSource({"ANY,", "LOW,low", "MID,mid", "HIGH,high"})
  void popsGoByTheGamesNames(Pop pop, String name) {
    animation
        .replace("ollie", WAVE, ReplaceOptions.DEFAULT.withSpeed(2).withPop(pop))
        .ifRefused(Assertions::fail);
    animation.restore("ollie", pop).ifRefused(Assertions::fail);
    assertThat(game.calls)
        .containsExactly(
            call("replace", "ollie", "clips/wave.fas", name, 2.0),
            call("replace", "ollie", null, name, 1.0));
    assertThat(Pops.fromGameName(name)).isEqualTo(pop);
  }

  @Test
  void theShortFormsMeanAnyPop() {
    animation.replace("ollie", WAVE).ifRefused(Assertions::fail);
    animation.restore("ollie").ifRefused(Assertions::fail);
    assertThat(game.calls)
        .containsExactly(
            call("replace", "ollie", "clips/wave.fas", null, 1.0),
            call("replace", "ollie", null, null, 1.0));
  }

  @Test
  void aRefusalComesBackInTheGamesWords() {
    game.answer = Outcome.refused("not while a throwdown runs");
    assertThat(
            List.of(
                animation.play(WAVE),
                animation.replace("ollie", WAVE),
                animation.restore("ollie"),
                animation.record(1)))
        .containsOnly(game.answer);
  }

  @Test
  void whatTheGameLacksIsEmpty() {
    assertThat(animation.recorded()).isEmpty();
    assertThat(animation.trick()).isEmpty();
    assertThat(animation.playing()).isFalse();
  }

  @Test
  void queriesGiveWhatTheGameHas() {
    game.trick = "n_kickflip";
    game.playing = true;
    assertThat(animation.trick()).contains("n_kickflip");
    assertThat(animation.playing()).isTrue();
  }

  @Test
  void aRecordingGoesBackToTheGameUnderItsName() {
    animation.record(3).ifRefused(Assertions::fail);
    game.recording = "rec:1";
    animation.forget(animation.recorded().orElseThrow());
    animation.stop();
    assertThat(game.calls)
        .containsExactly(call("record", 3.0), call("forget", "rec:1"), call("stop"));
  }
}
