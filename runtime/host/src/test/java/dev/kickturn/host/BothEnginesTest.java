package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.run.ScenarioRun;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.calls.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What authors often get wrong, with each plugin written once for each engine. */
class BothEnginesTest extends Bench {
  enum Engine {
    JVM,
    LUAU
  }

  @ParameterizedTest
  @EnumSource
  void playingOnEveryTickIsRefusedFromTheFifthCallAndTheSummarySaysSo(Engine engine)
      throws IOException {
    PluginSource plugin =
        either(
            engine,
            game -> game.onTick(millis -> game.play(WAVE, 1, 0.15, false, 0, false, false)),
            "reskate.on('tick', function() reskate.animation.play('clips/wave.fas') end)");
    Path scenario = Files.writeString(folder.resolve("s.yaml"), "seconds: 3");

    ScenarioRun run = ScenarioRun.play(scenario, List.of(plugin), null);

    // The fifth tick is at 4/60 s, and 56 of each second's 60 calls are refused.
    assertThat(run.summary())
        .filteredOn(line -> !line.contains("older builds refuse"))
        .map(line -> line.replaceAll(" T-a +", " T-a  "))
        .hasSize(6)
        .contains(
            "   0.07  T-a  is refused animation.play: asked more than 4 times in a second"
                + " (168 times, until 2.98)")
        .endsWith("168 refusals, 0 uncaught errors.");
    assertThat(run.failed()).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aHandlerThatThrowsOnEveryTickIsStoppedAtItsSixthErrorWithNoUnload(Engine engine) {
    load(
        engine,
        game -> {
          game.onTick(millis -> Integer.parseInt("x"));
          game.onUnload(() -> game.log("unloads", null));
        },
        """
        reskate.on('tick', function() error('x') end)
        reskate.on('unload', function() print('unloads') end)
        """);

    assertStoppedAtTheSixthError(0.05);
    simulation.close();
    assertThat(log()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aLabelOf61BytesStopsThePluginAtTheSixthBuildOfItsPage(Engine engine) {
    String sixty = "é".repeat(30);
    load(
        engine,
        game ->
            game.page(
                "Title",
                ui -> {
                  ui.button("fits", sixty, false);
                  ui.button("over", sixty + "x", false);
                }),
        "reskate.menu.page('Title', function(ui) ui:button('fits', '%s') ui:button('over', '%sx') end)"
            .formatted(sixty, sixty));
    simulation.host().showMenu(true);

    assertStoppedAtTheSixthError(0.5);
    assertThat(all(Happening.Failed.class))
        .allMatch(it -> it.error().contains("has 61 bytes; it must have 0 to 60"));
    assertThat(simulation.host().page("T-a")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void errorsOfDifferentKindsOfHandlerAddUp(Engine engine) {
    load(
        engine,
        game -> {
          game.onLoad(() -> Integer.parseInt("x"));
          game.onLaunch(launch -> Integer.parseInt("x"));
          game.every(1000, () -> Integer.parseInt("x"));
        },
        """
        local function fail() error('x') end
        reskate.on('load', fail) reskate.on('launch', fail) reskate.time.every(1000, fail)
        """);
    simulation.skater().jump("ollie", 0.5);

    assertStoppedAtTheSixthError(4);
  }

  @ParameterizedTest
  @EnumSource
  void aLaunchHandlerFindsNoTrickNotEvenTheOneBefore(Engine engine) {
    load(
        engine,
        game ->
            game.onLaunch(
                launch -> {
                  game.log("launch " + (game.trick() == null), null);
                  game.after(50, () -> game.log(game.trick(), null));
                }),
        """
        reskate.on('launch', function()
          print(`launch {reskate.animation.trick() == nil}`)
          reskate.time.after(50, function() print(reskate.animation.trick()) end)
        end)
        """);

    simulation.skater().jump("kickflip", 0.5);
    at(0.5);
    simulation.skater().jump("heelflip", 0.5);
    at(1);

    assertThat(log()).containsExactly("launch true", "kickflip", "launch true", "heelflip");
  }

  @ParameterizedTest
  @EnumSource
  void aRecordingRunsOnThroughABailWhichIsItsLanding(Engine engine) {
    load(
        engine,
        game -> {
          game.record(1);
          game.after(1000, () -> game.save(game.recorded(), "take.fas"));
        },
        """
        local animation = reskate.animation
        animation.record(1)
        reskate.time.after(1000, function() animation.save(animation.recorded(), 'take.fas') end)
        """);

    at(0.19);
    simulation.skater().jump("kickflip", 0.6);
    at(0.49);
    simulation.skater().bail();
    at(1);

    FasHeader take =
        FasFile.read("take", simulation.host().savedFiles("T-a").get("take.fas")).header();
    assertThat(take.frames()).isEqualTo(101);
    assertThat(take.takeoff()).isCloseTo(0.2f, within(1e-6f));
    assertThat(take.landing()).isCloseTo(0.5f, within(1e-6f));
  }

  @ParameterizedTest
  @EnumSource
  void unloadingCutsTheClipAndFreesAllButARunningRecording(Engine engine) {
    load(
        engine,
        game -> {
          game.play(WAVE, 1, 0.15, true, 0, false, false);
          game.replace("ollie", TRICK, null, 1);
          game.record(1);
          game.bind("go", "F5");
          game.command("go", "", words -> {});
          game.every(600, () -> game.log("timer", null));
          game.onUnload(() -> game.play(TRICK, 1, 0, true, 0, false, false));
        },
        """
        local animation = reskate.animation
        animation.play('clips/wave.fas', {loop = true})
        animation.replace('ollie', 'clips/trick.fas')
        animation.record(1)
        reskate.input.bind('go', 'F5')
        reskate.console.command('go', '', print)
        reskate.time.every(600, function() print('timer') end)
        reskate.on('unload', function() animation.play('clips/trick.fas', {loop = true}) end)
        """);
    assertThat(at(0.5).weight()).isEqualTo(1);

    simulation.host().unload("T-a");
    simulation.host().press("F5");
    simulation.host().type("go");

    assertThat(at(0.51)).isNull();
    assertThat(simulation.host().pose().get(7)).isEqualTo(simulation.skater().pose().get(7));
    Game other = plugin("b");
    assertThat(other.replace("ollie", TRICK, null, 1).ok()).isTrue();
    assertThat(other.play(WAVE, 1, 0, false, 0, false, false).ok()).isTrue();
    assertThat(other.record(1).why()).isEqualTo("a recording is going on");
    at(1);
    assertThat(other.record(1).ok()).isTrue();
    assertThat(all(Happenings.Pressed.class)).containsExactly(new Happenings.Pressed("F5", false));
    assertThat(all(Happenings.Missed.class)).hasSize(1);
    assertThat(all(Happening.Failed.class)).isEmpty();
    assertThat(log()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aReloadInMidAirCutsTheReplacementUntilTheNextJump(Engine engine) {
    plugin("b").replace("nollie", TRICK, null, 1);
    load(
        engine,
        game -> game.replace("ollie", TRICK, null, 1),
        "reskate.animation.replace('ollie', 'clips/trick.fas')");
    simulation.skater().jump("ollie", 0.6);
    assertThat(at(0.1)).isNotNull();

    simulation.host().reload("T-a");

    assertThat(at(0.11)).isNull();
    assertThat(at(1)).isNull();
    simulation.skater().jump("ollie", 0.6);
    assertThat(at(1.2).plugin()).isEqualTo("T-a");
  }

  private void assertStoppedAtTheSixthError(double seconds) {
    at(seconds - 0.01);
    assertThat(all(Happening.Failed.class)).hasSize(5);
    assertThat(simulation.host().isRunning("T-a")).isTrue();
    at(seconds);
    assertThat(simulation.host().isRunning("T-a")).isFalse();
    at(seconds + 2);
    assertThat(all(Happening.Failed.class)).hasSize(6);
    assertThat(all(Happening.Stopped.class)).hasSize(1);
  }

  private void load(Engine engine, Consumer<Game> java, String luau) {
    simulation.host().load(either(engine, java, luau));
  }

  private PluginSource either(Engine engine, Consumer<Game> java, String luau) {
    String[] all = ALL_PERMISSIONS;
    return engine == Engine.JVM
        ? source("a", java, ALL_PERMISSIONS)
        : PluginSource.of(mod("T-a", luau, all));
  }
}
