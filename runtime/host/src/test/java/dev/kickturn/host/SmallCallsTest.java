package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.internal.calls.Game;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Timers, the log and keys. */
class SmallCallsTest extends Bench {
  private final List<Object> calls = new ArrayList<>();

  @Test
  void dueTimersRunInIdOrderAndOneMadeInATimerWaits() {
    Game game = plugin("a");
    int first = game.after(9, () -> game.after(0, () -> calls.add("inner " + game.now())));
    game.after(9, () -> calls.add("late"));
    game.after(1, () -> calls.add("early"));
    game.cancel(game.after(1, () -> calls.add("cancelled")));

    at(1);

    assertThat(first).isEqualTo(1);
    assertThat(calls).containsExactly("late", "early", "inner 20.0");
  }

  @Test
  void aRepeatingTimerRearmsFromTheUpdateThatItFiredIn() {
    Game game = plugin("a");
    game.every(25, () -> calls.add(game.now()));

    at(0.1);

    assertThat(calls).containsExactly(30.0, 60.0, 90.0);
  }

  @Test
  void aTimerCanCancelItself() {
    Game game = plugin("a");
    game.every(
        10,
        () -> {
          calls.add("once");
          game.cancel(1);
        });

    at(1);

    assertThat(calls).containsExactly("once");
  }

  @Test
  void timersHaveAShortestWaitAndALimit() {
    Game game = plugin("a");
    assertThatIllegalArgumentException().isThrownBy(() -> game.every(0.9, () -> {}));
    assertThatIllegalArgumentException().isThrownBy(() -> game.after(Double.NaN, () -> {}));
    for (int i = 0; i < 1024; i++) {
      game.after(1e300, () -> calls.add("never"));
    }

    assertThatIllegalArgumentException().isThrownBy(() -> game.after(1, () -> {}));
    at(0.1);
    assertThat(calls).isEmpty();
  }

  @Test
  void linesPast50InASecondAreDroppedWithOneWarning() {
    Game game = plugin("a");
    for (int i = 1; i <= 60; i++) {
      game.log("line " + i, null);
    }
    at(1);
    game.log("again", "warn");

    assertThat(log())
        .hasSize(52)
        .endsWith("line 50", "more than 50 lines in a second; the rest are dropped", "again");
  }

  @Test
  void aLineIsCutAt2000BytesBetweenCharacters() {
    plugin("a").log("€".repeat(700), "info");

    assertThat(log()).containsExactly("€".repeat(666));
  }

  @Test
  void aComboMatchesInAnyCaseAndOrderButNotInPart() {
    Game game = plugin("a");
    game.bind("redo", "r+CTRL");
    game.bind("unbound", null);
    game.onAction(calls::add);

    simulation.host().press("R");
    simulation.host().press("Ctrl+R");
    at(1);

    assertThat(calls).containsExactly("redo");
  }

  @Test
  void the17thActionRaisesButAnActionMayBeBoundAgain() {
    Game game = plugin("a");
    for (int i = 0; i < 16; i++) {
      assertThat(game.bind("action " + i, "F1").ok()).isTrue();
    }

    assertThatIllegalArgumentException().isThrownBy(() -> game.bind("one more", "F2"));
    assertThat(game.bind("action 0", "F2").ok()).isTrue();
    assertThatIllegalArgumentException().isThrownBy(() -> game.bind("action 0", "F13"));
  }
}
