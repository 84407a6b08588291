package dev.kickturn.internal;

import static dev.kickturn.internal.FakeGame.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.Timers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GameTimersTest {
  private final FakeGame game = new FakeGame();
  private final Timers timers = new GameTimers(game);
  private final Runnable task = game::stop;

  @Test
  void theClockIsInSeconds() {
    game.millis = 2500;
    assertThat(timers.now()).isEqualTo(2.5);
  }

  @Test
  void waitsReachTheGameInMillisecondsAndATimerCancelsItsOwnId() {
    timers.after(0, task);
    timers.every(0.001, task).cancel();
    timers.after(1.5, task);
    assertThat(game.calls)
        .containsExactly(
            call("after", 0.0), call("every", 1.0), call("cancel", 2), call("after", 1500.0));
    assertThat(game.tasks).containsExactly(task, task, task);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.5, Double.NaN, Double.POSITIVE_INFINITY})
  void aBadDelayIsQuotedInSeconds(double seconds) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> timers.after(seconds, task))
        .withMessageEndingWith("not " + seconds);
    assertThat(game.calls).isEmpty();
  }

  @Test
  void aRepeatUnderAMillisecondIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> timers.every(0, task))
        .withMessageContaining("0.001");
  }
}
