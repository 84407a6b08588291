package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Outcome;
import dev.kickturn.host.internal.report.DrawnClip;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.internal.calls.Game;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * At 100 updates a second the rise is read at e = 0.03, when it is g (air / 2 - 0.03). So the
 * predicted air is P = air - 0.03, and a jump of 0.53 s has P = 0.5 and lands at 0.55.
 */
class ReplacementTest extends Bench {
  @ParameterizedTest
  @CsvSource({
    // takeoff, landing, speed, seconds since takeoff, clip time, weight
    "0.2, 0.8,  1,   0.06, 0.272, 0.75",
    "0.2, 0.8,  1,   0.25, 0.5,   1",
    "0.2, 0.8,  1,   0.54, 0.8,   1",
    "0.2, 0.8,  1,   0.60, 0.85,  0.75",
    "0.2, 0.8,  2,   0.1,  0.44,  1",
    "0.2, 0.8,  2,   0.4,  0.8,   1",
    "0.2, 0.8,  2,   0.60, 0.9,   0.5",
    "0.2, 0.8,  0.5, 0.54, 0.524, 1",
    "0.2, 0.8,  0.5, 0.55, 0.8,   1",
    "0,   0.3,  1,   0.62, 0.37,  0.8",
    "0,   1,    1,   0.57, 1,     0.6",
    "0.2, -1,   1,   0.3,  0.5,   1",
    "0.2, -1,   4,   0.5,  1,     1",
    "0.5, 0.5,  1,   0.3,  0.8,   1",
    "-1,  0.8,  1,   0.55, 0.8,   1",
  })
  void theClipsAirIsWarpedToTheJumps(
      double takeoff, double landing, double speed, double seconds, double time, double weight) {
    jumpWith(takeoff, landing, speed);

    Drawn drawn = at(seconds);

    assertThat(drawn.clipTime()).isCloseTo(time, within(1e-5));
    assertThat(drawn.weight()).isCloseTo(weight, within(1e-5));
  }

  @ParameterizedTest
  @CsvSource({
    "0.2, 0.8, 0.04",
    "0.2, 0.8, 0.75",
    "0.2, -1,  0.55",
    "-1,  0.8, 0.3",
    "-1,  -1,  0.3",
    "-1,  -1,  0.55"
  })
  void nothingShowsBeforeTheNameAfterTheFadeOrWithoutAMark(
      double takeoff, double landing, double seconds) {
    jumpWith(takeoff, landing, 1);

    assertThat(at(seconds)).isNull();
  }

  @ParameterizedTest
  @CsvSource({"0.479, low", "0.481, mid", "0.679, mid", "0.681, high", "9, high", "0.12, any"})
  void thePopComesFromThePredictedAir(double air, String chosen) {
    List<String> pops = List.of("low", "mid", "high", "any");
    pops.forEach(pop -> clips.put(pop, clips.get(TRICK)));
    Game game = plugin("a");
    pops.forEach(pop -> game.replace("Ollie", pop, pop.equals("any") ? null : pop, 1));

    simulation.skater().jump("ollie", air);

    assertThat(at(0.1).clip()).isEqualTo(chosen);
  }

  @Test
  void anExactPopBeatsAnotherPluginsAnyPopAndNoOtherPopStandsIn() {
    plugin("a").replace("ollie", TRICK, null, 1);
    Game second = plugin("b");
    second.replace("ollie", TRICK, "mid", 1);
    second.replace("nollie", TRICK, "high", 1);

    simulation.skater().jump("ollie", 0.53);
    assertThat(at(0.1).plugin()).isEqualTo("T-b");
    at(1);
    simulation.skater().jump("nollie", 0.53);
    assertThat(at(1.2)).isNull();
  }

  @Test
  void theListIsCopiedAtTakeoff() {
    Game game = plugin("a");
    game.replace("heelflip", TRICK, null, 1);
    simulation.skater().jump("ollie", 0.53);
    at(0);

    game.replace("ollie", TRICK, null, 1);

    assertThat(at(0.2)).isNull();
  }

  @Test
  void aTouchOfTwoUpdatesIsNoLandingButANewTakeoffAfterOneCutsTheFade() {
    jumpWith(0.2, 0.8, 1);
    at(0.54);
    simulation.skater().jump("nollie", 0.3);
    assertThat(((DrawnClip) at(0.7)).since()).isZero();

    assertThat(at(0.89).weight()).isCloseTo(0.9, within(1e-5));
    simulation.skater().jump("nollie", 0.3);
    assertThat(at(0.9)).isNull();
  }

  @Test
  void aBailEndsTheAir() {
    jumpWith(0.2, 0.8, 1);
    at(0.19);
    simulation.skater().bail();

    assertThat(at(0.32).weight()).isCloseTo(0.5, within(1e-5));
  }

  @Test
  void anyPluginsPlayedClipHidesAReplacementWhichDoesNotCountAsPlaying() {
    Game game = jumpWith(0.2, 0.8, 1);
    at(0.1);
    assertThat(game.playing()).isFalse();

    plugin("b").play(WAVE, 1, 0.15, false, 0, false, false);

    assertThat(at(0.2).clip()).isEqualTo(WAVE);
  }

  @Test
  void aReplacementSetDuringAThrowdownWaitsForItsEnd() {
    simulation.throwdown(1);
    jumpWith(0.2, 0.8, 1);
    assertThat(at(0.3)).isNull();

    at(1);
    simulation.skater().jump("ollie", 0.53);
    assertThat(at(1.3)).isNotNull();
  }

  @Test
  void aTrickAndPopBelongToOnePluginAlsoForRemoving() {
    Game first = plugin("a");
    Game second = plugin("b");
    first.replace("ollie", TRICK, "low", 1);
    Outcome taken = Outcome.refused("T-a replaces that trick already");

    assertThat(second.replace("OLLIE", TRICK, "low", 1)).isEqualTo(taken);
    assertThat(second.replace("ollie", null, "low", 1)).isEqualTo(taken);
    assertThat(first.replace("ollie", null, null, 1).ok()).isTrue();
    assertThat(second.replace("ollie", TRICK, "low", 1)).isEqualTo(taken);
    first.replace("ollie", null, "low", 1);
    assertThat(second.replace("ollie", TRICK, "low", 1).ok()).isTrue();
  }

  @Test
  void the33rdNewKeyIsRefused() {
    Game game = plugin("a");
    for (int i = 0; i < 32; i++) {
      assertThat(game.replace("trick " + i, TRICK, null, 1).ok()).isTrue();
    }

    assertThat(game.replace("trick 0", TRICK, "low", 1).why())
        .isEqualTo("a plugin replaces at most 32 tricks");
    assertThat(game.replace("trick 0", WAVE, null, 1).ok()).isTrue();
    assertThat(plugin("b").replace("ollie", TRICK, null, 1).ok()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "tre!,  none,            huge, 9, letters",
    "ollie, none,            huge, 9, no such file",
    "ollie, clips/trick.fas, huge, 9, pop must be",
    "ollie, clips/trick.fas, low,  9, speed must be"
  })
  void badArgumentsRaiseInTheGamesOrder(
      String trick, String clip, String pop, double speed, String message) {
    Game game = plugin("a");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.replace(trick, clip, pop, speed))
        .withMessageContaining(message);
  }

  @Test
  void aStoppedPluginsClipLeavesInMidAir() {
    plugin("b").replace("nollie", TRICK, null, 1);
    jumpWith(0.2, 0.8, 1);
    assertThat(at(0.3)).isNotNull();

    simulation.host().unload("T-a");

    assertThat(at(0.31)).isNull();
    assertThat(plugin("c").replace("ollie", TRICK, null, 1).ok()).isTrue();
  }

  @Test
  void theTrickIsNamedFromAMomentAfterTakeoffUntilLanding() {
    Game game = jumpWith(0.2, 0.8, 1);

    at(0.04);
    assertThat(game.trick()).isNull();
    at(0.05);
    assertThat(game.trick()).isEqualTo("ollie");
    at(0.53);
    assertThat(game.trick()).isNull();
  }

  private Game jumpWith(double takeoff, double landing, double speed) {
    clips.put(TRICK, quarterTurn(8).withMarks(takeoff, landing));
    Game game = plugin("a");
    game.replace("ollie", TRICK, null, speed);
    simulation.skater().jump("ollie", 0.53);
    return game;
  }
}
