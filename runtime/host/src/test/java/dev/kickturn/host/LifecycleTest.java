package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.calls.Game;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifecycleTest extends Bench {
  private final List<String> calls = new ArrayList<>();

  @Test
  void actionsComeFirstAndThenEachPluginsTimersAndTickInIdOrder() {
    for (String name : List.of("b", "a")) {
      Game game = plugin(name);
      game.onTick(millis -> calls.add(name + " tick " + millis));
      game.after(0, () -> calls.add(name + " timer"));
      game.bind("go", "f5");
      game.onAction(action -> calls.add(name + " " + action));
    }
    simulation.host().press("F5");

    at(0);

    assertThat(calls)
        .containsExactly("a go", "b go", "a timer", "a tick 0.0", "b timer", "b tick 0.0");
  }

  @Test
  void loadFollowsTheEntryAndAReloadUnloadsFirst() {
    PluginSource source =
        source(
            "a",
            game -> {
              game.onLoad(() -> calls.add("load"));
              game.onUnload(() -> calls.add("unload"));
              calls.add("entry");
            });

    simulation.host().reload(simulation.host().load(source));

    assertThat(calls).containsExactly("entry", "load", "unload", "entry", "load");
  }

  @Test
  void theSixthErrorInTenSecondsStopsThatPluginWithNoUnload() {
    Game game = plugin("a");
    game.onTick(millis -> overflow(1));
    game.onTick(millis -> calls.add("a"));
    game.onUnload(() -> calls.add("unload"));
    game.play(WAVE, 1, 0, true, 0, false, false);
    plugin("b").onTick(millis -> calls.add("b"));

    assertThat(at(0.05)).isNotNull();
    assertThat(at(0.06)).isNull();
    simulation.close();

    assertThat(String.join("", calls)).isEqualTo("abababababbb");
    assertThat(all(Happening.Failed.class)).hasSize(6);
    assertThat(all(Happening.Stopped.class))
        .containsExactly(new Happenings.Stopped("T-a", "more than 5 errors in 10 seconds"));
  }

  @Test
  void errorsTwoSecondsApartNeverAddUpToSix() {
    plugin("a").every(2000, () -> Integer.parseInt("x"));

    at(60);

    assertThat(simulation.host().isRunning("T-a")).isTrue();
    assertThat(all(Happening.Failed.class)).hasSize(30);
  }

  @Test
  void anErrorInTheEntryIsFatalAndReleasesWhatItSet() {
    simulation
        .host()
        .load(
            source(
                "a",
                game -> {
                  game.onLoad(() -> calls.add("load"));
                  game.replace("ollie", TRICK, null, 1);
                  throw new IllegalStateException("broken");
                },
                "skater.animation"));

    assertThat(calls).isEmpty();
    assertThat(simulation.host().isRunning("T-a")).isFalse();
    assertThat(all(Happening.Failed.class).get(0).error())
        .isEqualTo("java.lang.IllegalStateException: broken");
    assertThat(plugin("b").replace("ollie", TRICK, null, 1).ok()).isTrue();
  }

  @Test
  void nothingOutlivesAnUnloadedPlugin() {
    Game game = plugin("a");
    game.play(WAVE, 1, 0, true, 0, false, false);
    game.every(10, () -> calls.add("timer"));
    game.bind("go", "F5");
    game.onAction(calls::add);

    simulation.host().unload("T-a");
    simulation.host().press("F5");

    assertThat(at(1)).isNull();
    assertThat(calls).isEmpty();
    assertThat(all(Happenings.Pressed.class)).containsExactly(new Happenings.Pressed("F5", false));
    assertThatIllegalStateException()
        .isThrownBy(() -> game.play(WAVE, 1, 0, true, 0, false, false));
  }

  @Test
  void aCallWithoutItsPermissionRaisesBeforeAnyOtherCheck() {
    Game game = plugin("a", "input");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.play("missing", 99, 0, false, 0, false, false))
        .withMessage(
            "animation.play needs the \"skater.animation\" permission in reskate-plugin.json");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plugin("b", "skater.animation").onAction(calls::add))
        .withMessageContaining("\"input\" permission");
  }

  @Test
  void aRequiredArgumentMayNotBeNull() {
    Game game = plugin("a");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.forget(null))
        .withMessage("argument 1 of animation.forget is missing");
  }

  @Test
  void anEventTakes256Handlers() {
    Game game = plugin("a");
    for (int i = 0; i < 256; i++) {
      game.onTick(millis -> {});
    }

    assertThatIllegalArgumentException().isThrownBy(() -> game.onTick(millis -> {}));
  }

  @Test
  void twoPluginsCannotHaveOneId() {
    plugin("a");

    assertThatThrownBy(() -> plugin("a"))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("T-a is loaded already");
  }

  @Test
  void aPackagedPluginSeesNothingOfTheHostsClassPath() {
    PluginSource packaged = PluginSource.of(source("a", game -> {}).location());

    assertThatThrownBy(() -> simulation.host().load(packaged))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("its entry class dev.kickturn.host.Bench$Entry cannot be loaded");
  }

  private static int overflow(int depth) {
    return depth == 0 ? 0 : overflow(depth + 1) + 1;
  }
}
