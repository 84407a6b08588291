package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Clip;
import dev.kickturn.ClipFiles;
import dev.kickturn.Input;
import dev.kickturn.Skater;
import dev.kickturn.SkaterEvents;
import dev.kickturn.Stance;
import dev.kickturn.Throwdowns;
import dev.kickturn.TrickEvents;
import dev.kickturn.dsl.Setting;
import dev.kickturn.dsl.Settings;
import dev.kickturn.events.Bail;
import dev.kickturn.events.TrickLanded;
import dev.kickturn.events.TrickStarted;
import dev.kickturn.host.drivers.Stubs;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.GameClipFiles;
import dev.kickturn.internal.GameInput;
import dev.kickturn.internal.GameMenu;
import dev.kickturn.internal.GameSkater;
import dev.kickturn.internal.GameSkaterEvents;
import dev.kickturn.internal.GameStorage;
import dev.kickturn.internal.GameThrowdowns;
import dev.kickturn.internal.GameTrickEvents;
import dev.kickturn.internal.PluginName;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.dsl.GameSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rules that are easy to get wrong, each from the game's manual or source. */
class GameRulesTest extends Bench {
  private Game game;

  @BeforeEach
  void load() {
    game = plugin("a");
  }

  @Test
  void aTrickTellsWhenItsEventCameAndWhereItWas() {
    TrickEvents events = new GameTrickEvents(game);
    List<TrickStarted> started = new ArrayList<>();
    List<TrickLanded> landed = new ArrayList<>();
    events.onTrickStarted(started::add);
    events.onTrickLanded(landed::add);
    at(0.99);
    simulation.skater().jump("kickflip", 0.5);
    at(2);

    assertThat(started.get(0).time()).isEqualTo(1);
    assertThat(landed.get(0).time()).isEqualTo(1.5);
    assertThat(landed.get(0).name()).isEqualTo("Kickflip");
    assertThat(landed.get(0).startPosition()).isEqualTo(started.get(0).position());
    assertThat(landed.get(0).position().z() - started.get(0).position().z())
        .isCloseTo(2.5, within(1e-5));
  }

  @Test
  void aGameOfSkateNeedsPlayers() {
    Throwdowns throwdowns = new GameThrowdowns(game);
    simulation.throwdown(1);
    pass(0);
    assertThat(throwdowns.gameOfSkate()).isFalse();

    stubs()
        .answer(
            "throwdowns.state", Map.of("active", true, "skate", List.of(Map.of("name", "one"))));
    assertThat(throwdowns.gameOfSkate()).isTrue();
  }

  @Test
  void aBailsCauseIsANumber() {
    List<Bail> bails = new ArrayList<>();
    new GameSkaterEvents(game).onBail(bails::add);
    stubs().send("bail", Map.of("count", 1, "force", 4, "cause", 7));
    stubs().send("bail", Map.of("count", 2));
    pass(0);

    assertThat(bails).extracting(Bail::cause).containsExactly(Optional.of("7"), Optional.empty());
    assertThat(bails.get(0).causeNumber()).hasValue(7);
  }

  @Test
  void aPathThatIsSavedOverPlaysTheNewClipThoughTheGameWouldKeepTheOld() {
    ClipFiles files = new GameClipFiles(game);
    files.save(Clip.named(WAVE), "take.fas").ifRefused(Assertions::fail);
    String saved = files.saved("take.fas").name();
    game.play(saved, 1, 0, false, 0, false, false);

    game.save(TRICK, "take.fas");
    assertThat(game.info(saved).takeoff()).isEmpty();
    files.save(Clip.named(TRICK), "take.fas").ifRefused(Assertions::fail);
    assertThat(game.info(saved).takeoff()).isPresent();
  }

  @Test
  void openingThePageLeavesASliderAsItIs() {
    Settings settings =
        new GameSettings(new GameStorage(game), new GameMenu(game, game, new PluginName("a")));
    Setting<Double> blend = settings.slider("blend", "Blend", 0.15, 0, 1);
    List<Double> changes = new ArrayList<>();
    blend.onChange(changes::add);
    simulation.host().showMenu(true);
    pass(0.5);

    assertThat(blend.get()).isEqualTo(0.15);
    assertThat(changes).isEmpty();
    assertThat(simulation.host().storage("T-a")).isEmpty();
  }

  @Test
  void whileALevelLoadsThereIsNoSkaterAndHisArrivalIsAChange() {
    Skater skater = new GameSkater(game);
    SkaterEvents events = new GameSkaterEvents(game);
    List<String> seen = new ArrayList<>();
    game.onSkaterState((state, before) -> seen.add(before + " " + state));
    game.onLevelUnloading(
        level ->
            seen.add(
                events.state()
                    + " "
                    + skater.knownStance()
                    + " "
                    + skater.stance()
                    + " "
                    + game.skater()));
    simulation.skater().setStance(Stance.REGULAR);
    assertThat(skater.knownStance()).contains(Stance.REGULAR);
    pass(0);
    simulation.host().loadLevel("first");
    pass(0.1);
    simulation.host().loadLevel("second");
    pass(0.1);

    assertThat(seen).startsWith("NONE RIDING").contains("NONE Optional.empty GOOFY null");
  }

  @Test
  void the17thBindIsRefusedWithoutReachingTheGame() {
    Input input = new GameInput(game);
    for (int i = 0; i < 16; i++) {
      assertThat(input.bind("action " + i, "F1", () -> {}).ok()).isTrue();
    }

    assertThat(input.bind("one more", "F2", () -> {}).why()).contains("at most 16");
    assertThat(input.bind("action 0", "F2", () -> {}).ok()).isTrue();
  }

  @Test
  void speedsAreOverTheGround() {
    List<Double> speeds = new ArrayList<>();
    game.onBoardLanded(landing -> speeds.add(landing.speed()));
    simulation.skater().jump("ollie", 0.8);
    pass(0.05);
    speeds.add(game.skater().speed());
    pass(1);

    assertThat(speeds).containsExactly(5.0, 5.0);
  }

  @Test
  void seekingOrResumingEndsTheBlendInButSeekingWhilePausedDoesNot() {
    game.play(WAVE, 1, 1, false, 0, true, false);
    at(0.1);
    game.seek(0.5);
    assertThat(at(0.2).weight()).isCloseTo(0.2, within(1e-9));
    game.pause(false);
    assertThat(at(0.21).weight()).isOne();

    game.play(WAVE, 1, 1, false, 0, false, false);
    game.seek(0.5);
    assertThat(at(0.22).weight()).isOne();
  }

  @Test
  void anOpenMenuTakesTheKeysButAClickDoesNot() {
    List<String> actions = new ArrayList<>();
    game.page("Page", page -> page.button("go", "Go", false));
    game.bind("wave", "F5");
    game.onAction(actions::add);
    simulation.host().click("go");
    pass(0.2);
    simulation.host().press("F5");
    pass(0.1);
    simulation.host().showMenu(true);
    simulation.host().press("F5");
    pass(0.1);

    assertThat(actions).containsExactly("wave");
  }

  @Test
  void widgetsHoldWhatTheyAreGivenToTheirRange() {
    List<Number> values = new ArrayList<>();
    game.page(
        "Page",
        page -> {
          values.add(page.slider("far", "", 20, 0, 10, null));
          values.add(page.slider("near", "", 0.15, 0, 10, null));
          values.add(page.dropdown("choice", "", new String[] {"a", "b"}, 9, null));
        });
    simulation.host().showMenu(true);
    pass(0.2);

    assertThat(values).startsWith(10.0, (double) 0.15f, 2);
  }

  @Test
  void aClipIsNotSeenToEndDuringAThrowdown() {
    game.play(WAVE, 1, 0, false, 0, false, false);
    simulation.throwdown(2);

    at(1.9);
    assertThat(game.playing()).isTrue();
    at(2.1);
    assertThat(game.playing()).isFalse();
  }

  @Test
  void aTrimmedClipIsNumberedAndASavedOneNeedsFiles() {
    assertThat(game.trim(WAVE, 0, 1)).isEqualTo("clip:1");
    assertThatThrownBy(() -> plugin("b", "skater.animation").info("data:take.fas"))
        .hasMessageContaining("\"files\" permission");
  }

  @Test
  void looseArgumentsAreTakenAsTheGameTakesThem() {
    String source =
        """
        reskate.log(5)
        reskate.ui.toast(5)
        reskate.storage.add("n")
        reskate.storage.set("at", vector.create(1, 2, 3))
        reskate.on("draw", function(d) d:text(vector.zero, "tiny", {colour = 0xFF0000FF, size = 2}) end)
        """;
    simulation.host().load(PluginSource.of(mod("Mod", source, "overlay", "storage")));
    pass(0);

    assertThat(all(Happening.Failed.class)).isEmpty();
    assertThat(log()).containsExactly("5");
    assertThat(all(Happenings.Toasted.class))
        .extracting(Happenings.Toasted::text)
        .containsExactly("5");
    assertThat(all(Happenings.HudChanged.class).get(0).texts()).containsExactly("tiny");
    assertThat(simulation.host().storage("Mod"))
        .isEqualTo(Map.of("n", 1.0, "at", List.of(1.0, 2.0, 3.0)));
  }

  @Test
  void aTrickThatIsNotSpeltAsTheGameDoesGetsAWarningWithTheGamesName() {
    simulation.skater().jump("varial kickflip", 0.5);
    pass(1);

    assertThat(all(Happenings.Warned.class))
        .singleElement()
        .asString()
        .contains("\"varialkickflip\"");
  }

  @Test
  void holdingAButtonThatNoActionHasIsNotRemarkedOn() {
    simulation.host().hold("Pad.LB");
    pass(0);

    assertThat(all(Happenings.Pressed.class).get(0).what()).doesNotContain("no plugin has bound");
  }

  private Stubs stubs() {
    return simulation.host().driver(Stubs.class);
  }
}
