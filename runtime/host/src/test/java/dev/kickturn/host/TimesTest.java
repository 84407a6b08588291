package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.code.PluginCode;
import dev.kickturn.host.internal.run.ScenarioRun;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.report.Times;
import dev.kickturn.internal.Handlers;
import dev.kickturn.internal.calls.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Here a handler takes as long as it says, so that nothing hangs on the real clock. */
class TimesTest extends Bench {
  private double spent;

  @Test
  void eachHandlerHasItsMeanAndWorstAndTheCostliestComesFirst() {
    load(
        game -> {
          spend(3);
          Handlers.name(game.link(), "A.watch");
          game.onTick(millis -> spend(millis == 0 ? 2.5 : 0.5));
        });
    at(0.03);

    assertThat(times().handlers())
        .extracting("name", "calls", "meanMillis", "worstMillis")
        .containsExactly(tuple("A.watch", 4L, 1.0, 2.5), tuple("its entry", 1L, 3.0, 3.0));
  }

  @Test
  void aKeysTimeIsNotThinnedByTheOtherKeysHandlers() {
    load(
        game -> {
          Handlers.name(game.link(), "A.wave");
          Handlers.onKey(game.link(), "wave", "F5", () -> spend(8));
          Handlers.name(game.link(), "A.bow");
          Handlers.onKey(game.link(), "bow", "F6", () -> spend(1));
        });
    simulation.host().press("F5");
    at(0.1);

    assertThat(times().handlers())
        .extracting("name", "calls", "meanMillis")
        .containsExactly(tuple("A.wave", 1L, 8.0), tuple("its entry", 1L, 0.0));
  }

  @ParameterizedTest
  @CsvSource({"0.625, 0", "0.75, 1"})
  void allHandlersOfATickAddUpAndWarnFromThreeQuartersOfTheLimit(double each, int warnings) {
    load(
        game -> {
          game.onTick(millis -> spend(each));
          game.after(0, () -> spend(each));
          game.every(1, () -> spend(each));
        });
    at(3);

    assertThat(times().millisATick()).isEqualTo(2 * each);
    assertThat(times().warnings()).hasSize(warnings);
  }

  @Test
  void theBusiestSecondCountsAndNotTheMeanOfTheRun() {
    load(game -> game.onTick(millis -> spend(game.now() > 1005 && game.now() < 2005 ? 3 : 0)));
    at(10);

    assertThat(times().warnings())
        .containsExactly(
            "It would take about 3 ms a tick."
                + " The game stops a plugin that takes over 2 ms a tick for 3 seconds.");
  }

  @Test
  void aSlowStartAndOneSlowCallInAShortRunAreNoSlowTicks() {
    load(
        game -> {
          spend(35);
          game.onLoad(() -> spend(35));
          game.after(0, () -> spend(30));
        });
    at(0.02);

    assertThat(times().warnings()).isEmpty();
  }

  @Test
  void aShortRunShowsATickThatIsAlwaysSlow() {
    load(game -> game.onTick(millis -> spend(3)));
    at(0.02);

    assertThat(times().millisATick()).isEqualTo(3);
  }

  @Test
  void aCallNearItsLimitIsNamedEvenIfItFails() {
    load(
        game -> {
          Handlers.name(game.link(), "A.search");
          game.onLoad(
              () -> {
                spend(38);
                throw new IllegalStateException();
              });
        });

    assertThat(times().warnings())
        .containsExactly(
            "A call of A.search would take about 38 ms. The game stops a plugin at 50 ms.");
  }

  @Test
  void unloadHandlersShareTheirLimit() {
    load(
        game -> {
          game.onUnload(() -> spend(9));
          game.onUnload(() -> spend(9));
        });
    simulation.host().reload("T-a");
    simulation.host().unload("T-a");

    assertThat(times().warnings())
        .containsExactly(
            "Its unload handlers would take about 18 ms. The game cuts them off at 20 ms.");
  }

  @Test
  void aRunShowsTheTimesBeforeItsTotalsAndKeepsThemOutOfItsTrace() throws IOException {
    Path scenario = Files.writeString(folder.resolve("s.yaml"), "seconds: 1");
    Path slowTrace = folder.resolve("slow.jsonl");
    Path plainTrace = folder.resolve("plain.jsonl");
    Consumer<Game> entry = game -> game.onTick(millis -> spend(2.5));

    ScenarioRun slow = ScenarioRun.play(scenario, List.of(timed(entry)), slowTrace);
    ScenarioRun onJvm = ScenarioRun.play(scenario, List.of(source("a", entry)), plainTrace);

    assertThat(slow.lines())
        .endsWith(
            "T-a in the game, by estimate: 2.50 ms a tick in its busiest second.",
            "  calls  mean ms  worst ms  handler",
            "     60     2.50      2.50  a tick handler",
            "      1     0.00      0.00  its entry",
            "0 refusals, 0 uncaught errors.");
    assertThat(slow.slow()).singleElement().asString().startsWith("T-a is slow. It would take");
    assertThat(slow.failed()).isFalse();
    assertThat(slow.fails(true)).isTrue();
    assertThat(onJvm.fails(true)).isFalse();
    assertThat(onJvm.lines()).isEqualTo(slow.summary());
    assertThat(slowTrace).hasSameBinaryContentAs(plainTrace);
  }

  @Test
  void luauCountsEveryCallWhileTheScriptsClockStandsStill() {
    Path mod =
        mod(
            "Mod",
            """
            reskate.on("tick", function()
              local before = os.clock()
              for i = 1, 10000 do math.sin(i) end
              print(os.clock() - before)
            end)
            reskate.time.after(0, function() error("x") end)
            """);
    simulation.host().load(PluginSource.of(mod));
    at(0.02);

    assertThat(log()).containsExactly("0", "0", "0");
    assertThat(simulation.host().times("Mod").handlers())
        .extracting("name", "calls")
        .containsExactlyInAnyOrder(
            tuple("its entry", 1L), tuple("a tick handler", 3L), tuple("a timer", 1L));
  }

  private void spend(double millis) {
    spent += millis;
  }

  private Times times() {
    return simulation.host().times("T-a");
  }

  private void load(Consumer<Game> entry) {
    simulation.host().load(timed(entry));
  }

  private PluginSource timed(Consumer<Game> entry) {
    PluginSource source = source("a", entry, ALL_PERMISSIONS);
    return new PluginSource(
        source.location(),
        () -> {
          LoadedPlugin it = source.open();
          return new LoadedPlugin(
              it.id(), it.permissions(), it.declared(), it.files(), new TimedCode(it.code()));
        });
  }

  private final class TimedCode implements PluginCode {
    private final PluginCode code;

    TimedCode(PluginCode code) {
      this.code = code;
    }

    @Override
    public OptionalDouble takeMillis() {
      double taken = spent;
      spent = 0;
      return OptionalDouble.of(taken);
    }

    @Override
    public void start(Guest plugin) {
      code.start(plugin);
    }

    @Override
    public String describe(Throwable error) {
      return code.describe(error);
    }

    @Override
    public void close() {
      code.close();
    }
  }
}
