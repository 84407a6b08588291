package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Outcome;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.host.internal.report.DrawnClip;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.calls.Game;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest extends Bench {
  private static final Outcome TOO_OFTEN = Outcome.refused("asked more than 4 times in a second");

  @ParameterizedTest
  @CsvSource({
    // speed, blend, loop, seconds, clip time, weight
    "1, 0.2, false, 0.05, 0.05, 0.25",
    "1, 0.2, false, 1.0,  1.0,  1",
    "1, 0.2, false, 1.15, 1.0,  0.25",
    "2, 0.2, false, 0.3,  0.6,  1",
    "2, 0.2, false, 0.6,  1.0,  0.5",
    "4, 2,   false, 0.5,  1.0,  0.25",
    "1, 0,   false, 0.01, 0.01, 1",
    "2, 0.2, true,  1.55, 0.1,  1",
  })
  void timeAndWeightFollowFromTheSecondsSinceTheCall(
      double speed, double blend, boolean loop, double seconds, double time, double weight) {
    plugin("a").play(WAVE, speed, blend, loop, 0, false, false);

    Drawn drawn = at(seconds);

    assertThat(drawn.clipTime()).isCloseTo(time, within(1e-6));
    assertThat(drawn.weight()).isCloseTo(weight, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"1, 0.15, 1.15", "2, 0.2, 0.7", "1, 0, 1"})
  void aClipPlaysForItsLengthAndThenItsBlend(double speed, double blend, double end) {
    Game game = plugin("a");
    game.play(WAVE, speed, blend, false, 0, false, false);

    assertThat(at(end - 0.01)).isNotNull();
    assertThat(game.playing()).isTrue();
    assertThat(at(end)).isNull();
    assertThat(game.playing()).isFalse();
  }

  @Test
  void aLoopOfOneFrameHoldsItsPose() {
    clips.put("pose.fas", FasContent.of(Motion.builder().add(0, new Pose(8)).build()));
    plugin("a").play("pose.fas", 1, 0.15, true, 0, false, false);

    assertThat(at(30)).isEqualTo(new DrawnClip("T-a", "pose.fas", 0, 1, false, 0));
  }

  @Test
  void stopCutsAndASecondPlayRestartsFromNoWeight() {
    Game game = plugin("a");
    game.play(WAVE, 1, 0.1, false, 0, false, false);
    at(0.5);

    game.play(TRICK, 1, 0.1, false, 0, false, false);
    assertThat(at(0.51).weight()).isCloseTo(0.1, within(1e-9));

    game.stop();
    assertThat(at(0.52)).isNull();
  }

  @Test
  void onePluginPlaysAtATimeAndAnotherCannotStopIt() {
    Game first = plugin("a");
    Game second = plugin("b");
    first.play(WAVE, 1, 0.15, false, 0, false, false);

    assertThat(second.play(WAVE, 1, 0.15, false, 0, false, false))
        .isEqualTo(Outcome.refused("T-a is playing a clip"));
    second.stop();
    assertThat(first.playing()).isTrue();
    assertThat(second.playing()).isFalse();

    at(1.15);
    assertThat(second.play(WAVE, 1, 0.15, false, 0, false, false).ok()).isTrue();
  }

  @Test
  void theFifthCallInAFixedWindowIsRefusedForThatPluginAlone() {
    Game game = plugin("a");
    at(0.3);
    game.play(WAVE, 1, 0, false, 0, false, false);
    at(1.29);
    for (int call = 2; call <= 4; call++) {
      assertThat(game.play(WAVE, 1, 0, false, 0, false, false).ok()).isTrue();
    }
    assertThat(game.play(WAVE, 1, 0, false, 0, false, false)).isEqualTo(TOO_OFTEN);
    assertThat(plugin("b").play(WAVE, 1, 0, false, 0, false, false).why())
        .isEqualTo("T-a is playing a clip");

    at(1.3);
    for (int call = 1; call <= 4; call++) {
      assertThat(game.play(WAVE, 1, 0, false, 0, false, false).ok()).isTrue();
    }
    assertThat(all(Happening.Refused.class))
        .first()
        .isEqualTo(new Happenings.Refused("T-a", "animation.play", List.of(WAVE), TOO_OFTEN.why()));
  }

  @Test
  void refusedCallsCountTowardsTheLimitButRaisedOnesDoNot() {
    Game game = plugin("a");
    simulation.throwdown(0.5);
    at(0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.play(WAVE, 9, 0, false, 0, false, false));
    for (int call = 1; call <= 4; call++) {
      assertThat(game.play(WAVE, 1, 0, false, 0, false, false).why())
          .isEqualTo("not while a throwdown runs");
    }

    assertThat(game.play(WAVE, 1, 0, false, 0, false, false)).isEqualTo(TOO_OFTEN);
  }

  @Test
  void aThrowdownHidesAClipWhoseClockRunsOn() {
    Game game = plugin("a");
    game.play(WAVE, 1, 0.1, false, 0, false, false);
    at(0.19);
    simulation.throwdown(0.3);

    assertThat(at(0.49)).isNull();
    assertThat(game.playing()).isTrue();
    assertThat(at(0.5).clipTime()).isCloseTo(0.5, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    "clips/none.fas, 9,     9,    clips/none.fas: there is no such file",
    "../wave.fas,    1,     0,    has a part that is empty",
    "clips\\wave.fas, 1,    0,    backslash",
    "rec:1,          1,     0,    holds no clip",
    "plugin.yaml,    1,     0,    not a clip",
    "clips/wave.fas, 0.099, 9,    speed must be",
    "clips/wave.fas, NaN,   0,    speed must be",
    "clips/wave.fas, 0.1,   2.01, blend must be",
  })
  void badArgumentsRaiseInTheGamesOrder(String clip, double speed, double blend, String message) {
    Game game = plugin("a");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.play(clip, speed, blend, false, 0, false, false))
        .withMessageContaining(message);
  }

  @Test
  void aPathFindsItsFileInAnyCaseAsOnWindows() {
    assertThat(plugin("a").play("Clips/WAVE.fas", 1, 0, false, 0, false, false).ok()).isTrue();
  }
}
