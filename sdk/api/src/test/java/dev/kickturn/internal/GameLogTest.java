package dev.kickturn.internal;

import static dev.kickturn.internal.FakeGame.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Log;
import org.junit.jupiter.api.Test;

final class GameLogTest {
  @Test
  void eachMethodLogsAtItsLevel() {
    FakeGame game = new FakeGame();
    Log log = new GameLog(game);
    log.info("a");
    log.warn("b");
    log.error("c");
    assertThat(game.calls)
        .containsExactly(
            call("log", "a", "info"), call("log", "b", "warn"), call("log", "c", "error"));
  }
}
