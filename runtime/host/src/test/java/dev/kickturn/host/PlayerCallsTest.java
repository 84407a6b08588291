package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.calls.MenuCalls.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The game's limits on storage, commands, toasts, the menu page and clip editing. */
class PlayerCallsTest extends Bench {
  @Test
  void aWriteOverTheLimitKeepsTheOldValue() {
    Game game = plugin("a");
    String fits = "x".repeat(1024 * 1024 - "{\"k\":\"\"}".length());
    game.store("k", fits);

    assertThatThrownBy(() -> game.store("k", fits + "x")).hasMessageContaining("of JSON");
    assertThatThrownBy(() -> game.store("k", Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> game.addToStored("k", 1)).hasMessageContaining("no number");
    assertThatThrownBy(() -> game.stored("k".repeat(129))).hasMessageContaining("128");
    assertThat(game.stored("k").text("")).isEqualTo(fits);
  }

  @Test
  void eachPluginHasItsOwnStore() {
    plugin("a").store("k", 1.0);

    assertThat(plugin("b").storedKeys()).isEmpty();
  }

  @Test
  void aCommandMayNotOverlapAnotherPluginsUntilThatOneStops() {
    plugin("a").command("go on", "", words -> {});
    Game second = plugin("b");

    assertThatThrownBy(() -> second.command("go", "", words -> {})).hasMessageContaining("T-a");
    simulation.host().unload("T-a");
    second.command("go", "", words -> second.print(String.join("+", words)));
    simulation.host().type("go on  Now");
    at(0.01);
    assertThat(log()).containsExactly("on+Now");
  }

  @Test
  void theLongestCommandOfAPluginTakesTheLine() {
    Game game = plugin("a");
    game.command("go", "", words -> game.print("short"));
    game.command("go on", "", words -> game.print("long"));
    simulation.host().type("go on");
    simulation.host().type("gone");
    at(0.01);

    assertThat(log()).containsExactly("long");
    assertThat(all(Happenings.Missed.class)).hasSize(1);
  }

  @Test
  void threeToastsFitInFiveSeconds() {
    Game game = plugin("a");
    assertThat(IntStream.range(0, 4).mapToObj(i -> game.toast("t", null)))
        .containsExactly(true, true, true, false);
    at(4.9);
    assertThat(game.toast("t", null)).isFalse();
    at(5.1);
    assertThat(game.toast("t", null)).isTrue();
  }

  @Test
  void aPageIsBuiltTenTimesASecondAndOnlyWhileTheMenuIsOpen() {
    List<Widgets> builds = new ArrayList<>();
    plugin("a").page("Title", builds::add);
    at(1);
    assertThat(builds).isEmpty();

    simulation.host().showMenu(true);
    at(2);
    assertThat(builds).hasSize(10);
    assertThatThrownBy(() -> builds.get(0).label("late")).hasMessageContaining("being built");
  }

  @Test
  void aPageRefusesAnIdTwice() {
    Consumer<Widgets> build =
        page -> {
          page.button("id", "One", false);
          assertThatThrownBy(() -> page.button("id", "Two", false)).hasMessageContaining("twice");
          page.label("checked");
        };
    plugin("a").page("Title", build);
    simulation.host().showMenu(true);
    at(0.01);

    assertThat(simulation.host().page("T-a"))
        .extracting(it -> it.label())
        .containsExactly("One", "checked");
  }

  @Test
  void aPausedClipNeverFinishesAndSeekingIsHeldToItsLength() {
    Game game = plugin("a");
    game.play(WAVE, 1, 0, false, 0.5, true, false);
    assertThat(at(3).clipTime()).isEqualTo(0.5);

    game.seek(7);
    assertThat(game.clipTime()).isEqualTo(1);
    game.pause(false);
    at(4);
    assertThat(game.clipTime()).isNull();
  }

  @Test
  void trimmingNeedsTwoFramesAndSavingNeedsFiles() {
    Game game = plugin("a", "skater.animation");

    assertThat(game.info(game.trim(TRICK, 0, 1)).takeoff()).isPresent();
    assertThatThrownBy(() -> game.trim(TRICK, 0.1, 1)).hasMessageContaining("frames");
    assertThatThrownBy(() -> game.save(TRICK, "a.fas")).hasMessageContaining("\"files\"");
  }
}
