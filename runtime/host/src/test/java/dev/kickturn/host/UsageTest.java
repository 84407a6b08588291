package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Pop;
import dev.kickturn.host.internal.report.MeteredUsage;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Usage;
import dev.kickturn.internal.calls.Game;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UsageTest extends Bench {
  @Test
  void everyBudgetIsMeasuredAndCallsOverARateCountToo() {
    Game game = plugin("a");
    game.replace("ollie", TRICK, null, 1);
    game.bind("one", "F5");
    game.bind("two", "F6");
    for (int call = 0; call < 6; call++) {
      game.play(WAVE, 1, 0, false, 0, false, false);
      game.log("line", null);
      game.toast("toast", null);
      game.after(1, () -> {});
    }
    game.command("go", "", words -> {});
    game.page("Page", page -> page.label("text"));
    game.store("k", "v");
    simulation.host().showMenu(true);
    at(0.1);

    assertThat(((MeteredUsage) simulation.host().usage("T-a")).peaks())
        .containsOnlyKeys(Budget.values())
        .isEqualTo(
            Map.of(
                Budget.POSE_BYTES, 2L * 40 * 2 * 8,
                Budget.REPLACEMENTS, 1L,
                Budget.ACTIONS, 2L,
                Budget.PLAYS, 6L,
                Budget.LOG_LINES, 6L,
                Budget.TOASTS, 6L,
                Budget.TIMERS, 6L,
                Budget.COMMANDS, 1L,
                Budget.WIDGETS, 1L,
                Budget.STORAGE_BYTES, (long) "{\"k\":\"v\"}".length()));
  }

  @Test
  void whatWasGivenBackStillCountsAfterAReloadButWhatWasRefusedNeverDoes() {
    Game game = plugin("a");
    game.replace("Ollie", TRICK, "high", 2);
    plugin("b").replace("ollie", WAVE, "high", 1);
    game.replace("ollie", null, "high", 1);
    game.forget(TRICK);
    simulation.host().unload("T-a");
    plugin("a");

    Usage usage = simulation.host().usage("T-a");
    assertThat(usage.replacements())
        .containsExactly(new MeteredUsage.Accepted("ollie", Pop.HIGH, TRICK, 2));
    assertThat(usage.peak(Budget.POSE_BYTES)).isEqualTo(40 * 2 * 8);
    assertThat(simulation.host().usage("T-b").replacements()).isEmpty();
  }
}
