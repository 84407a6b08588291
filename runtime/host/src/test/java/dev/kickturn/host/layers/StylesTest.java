package dev.kickturn.host.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Animation;
import dev.kickturn.Pop;
import dev.kickturn.Stance;
import dev.kickturn.Timers;
import dev.kickturn.dsl.States;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.GameLog;
import dev.kickturn.internal.GameSkater;
import dev.kickturn.internal.GameStage;
import dev.kickturn.internal.GameTimers;
import dev.kickturn.internal.PacedPlayer;
import dev.kickturn.internal.calls.LifecycleCalls;
import dev.kickturn.internal.dsl.GameStates;
import dev.kickturn.internal.layers.GameStyles;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Styles;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StylesTest extends LayerBench {
  private Layer first;
  private Layer second;
  private Layer third;
  private Layer unmarked;
  private Styles styles;

  @BeforeEach
  void loadStyles() {
    first = marked();
    second = marked();
    third = marked();
    unmarked = holding(true, 20, HAND);
    start();
    styles =
        new GameStyles(
            animator, new GameAnimation(game), new GameSkater(game), game, game, new GameLog(game));

    pass(0.1);
  }

  @Test
  void aStyleKeepsTheTimeOfAReplacementWithTheSameMarks() {
    styles.trick("kickflip", first);
    game.replace("kickflip", TRICK, null, 1);
    simulation.skater().jump("kickflip", 0.9);
    pass(0.2);

    for (int update = 0; update < 60; update++) {
      assertThat(pass(0).clipTime()).isCloseTo(track().time(), within(1e-6));
    }
  }

  @Test
  void afterTheLandingItRunsOnAndFadesOverWhatIsLeft() {
    styles.trick("kickflip", first);
    simulation.skater().jump("kickflip", 0.5);
    pass(0.6);

    assertThat(track().time()).isCloseTo(0.9, within(1e-6));
    assertThat(track().weight()).isCloseTo(0.5, within(1e-6));
    pass(0.1);
    assertThat(last.posed()).isEmpty();
  }

  @Test
  void theExactPopBeatsAnyPopWhichBeatsAnyJump() {
    styles.trick("kickflip", Pop.HIGH, first).trick("Kickflip", second).anyJump(third);

    assertThat(List.of(jump("kickflip", 0.8), jump("kickflip", 0.4), jump("ollie", 0.8)))
        .containsExactly(first.name(), second.name(), third.name());
  }

  @Test
  void theNameCountsFromATwentiethToAQuarterOfASecond() {
    styles.trick("ollie", first).trick("kickflip", second).trick("heelflip", third);
    stubs().answer("animation.trick", "heelflip");
    simulation.skater().jump("ollie", 1);
    pass(0.04);
    stubs().answer("animation.trick", "ollie");
    pass(0.1);
    assertThat(track().layer()).isEqualTo(first.name());

    stubs().answer("animation.trick", "kickflip");
    pass(0.1);
    stubs().answer("animation.trick", "heelflip");
    pass(0.2);
    assertThat(track().layer()).isEqualTo(second.name());
  }

  @Test
  void theLeadingFootIsFixedAtTakeoffButFollowedOnTheGround() {
    styles.anyJump(first).riding(unmarked);
    simulation.skater().setStance(Stance.REGULAR);
    pass(0.5);
    assertDrawn(LEFT_HAND, -20);

    simulation.skater().jump("ollie", 0.8);
    pass(0.02);
    simulation.skater().setSwitched(true);
    pass(0.4);
    assertThat(track().mirrored()).isTrue();
    pass(1);
    assertDrawn(HAND, 20);
    assertDrawn(LEFT_HAND, 0);
  }

  @Test
  void aMistakeInTheDslIsAWarningOrAnError() {
    styles.trick("tre flip", first);

    assertThat(log()).singleElement().asString().contains("\"tre flip\"");
    assertThatThrownBy(() -> styles.anyJump(unmarked)).hasMessageContaining("no takeoff mark");
  }

  @Test
  void statesOnTheAnimatorCrossFadeAtOnceAndHideNoReplacement() {
    Timers timers = new GameTimers(game);
    Animation animation = new GameAnimation(game);
    LifecycleCalls loaded = afterTheLoad();
    GameStage stage =
        new GameStage(
            loaded, new PacedPlayer(animation, timers), animation, timers, new GameLog(game));
    States states = new GameStates(stage, new GameLog(game));
    assertThatThrownBy(() -> states.define("calm", unmarked)).hasMessageContaining("playOn");
    states.playOn(animator).fade(0.2).define("calm", unmarked).define("busy", first);
    game.replace("ollie", TRICK, null, 1);

    states.request("calm");
    pass(0.3);
    states.request("busy");
    simulation.skater().jump("ollie", 0.5);

    assertThat(pass(0.11).clip()).isEqualTo(TRICK);
    assertThat(last.layers())
        .hasSize(2)
        .allSatisfy(it -> assertThat(it.weight()).isCloseTo(0.5, within(1e-9)));
  }

  /** The plugin has loaded already, so its load handlers run at once. */
  private LifecycleCalls afterTheLoad() {
    return new LifecycleCalls() {
      @Override
      public void onLoad(Runnable handler) {
        handler.run();
      }

      @Override
      public void onUnload(Runnable handler) {
        game.onUnload(handler);
      }

      @Override
      public void onTick(DoubleConsumer handler) {
        game.onTick(handler);
      }
    };
  }

  private Layer marked() {
    return layer(true, 1, 0, 50, new int[] {HAND}, 0.2, 0.8);
  }

  private DrawnLayer track() {
    assertThat(last.layers()).hasSize(1);
    return last.layers().get(0);
  }

  private String jump(String trick, double air) {
    simulation.skater().jump(trick, air);
    pass(0.3);
    String layer = track().layer();
    pass(1);
    return layer;
  }
}
