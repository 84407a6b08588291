package dev.kickturn.internal;

import static dev.kickturn.internal.FakeGame.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Input;
import dev.kickturn.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

final class GameInputTest {
  private final FakeGame game = new FakeGame();
  private final Input input = new GameInput(game);
  private final List<String> ran = new ArrayList<>();

  @Test
  void aPressRunsItsOwnHandlerOnce() {
    input.bind("wave", "F5", () -> ran.add("wave")).ifRefused(Assertions::fail);
    input.bind("bow", "F6", () -> ran.add("bow")).ifRefused(Assertions::fail);
    game.press("bow");
    game.press("unknown");
    assertThat(ran).containsExactly("bow");
    assertThat(game.calls).containsExactly(call("bind", "wave", "F5"), call("bind", "bow", "F6"));
  }

  @Test
  void bindingAgainReplacesTheHandler() {
    input.bind("wave", "F5", () -> ran.add("old")).ifRefused(Assertions::fail);
    input.bind("wave", "F6", () -> ran.add("new")).ifRefused(Assertions::fail);
    game.press("wave");
    assertThat(ran).containsExactly("new");
  }

  @Test
  void aRefusedBindKeepsTheHandlerBeforeIt() {
    input.bind("wave", "F5", () -> ran.add("old")).ifRefused(Assertions::fail);
    game.answer = Outcome.refused("no room");
    assertThat(input.bind("wave", "F6", () -> ran.add("new"))).isEqualTo(game.answer);
    game.press("wave");
    assertThat(ran).containsExactly("old");
  }
}
