package dev.kickturn.host.internal.calls;

import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Handlers;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.calls.LevelCalls;
import dev.kickturn.internal.calls.SkaterCalls;
import dev.kickturn.internal.calls.SkaterEventCalls;
import dev.kickturn.internal.calls.ThrowdownCalls;
import dev.kickturn.internal.calls.TrickEventCalls;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** One plugin's view of the {@link Commentator}: its readings, and its handlers for the events. */
public final class SimulatedEvents
    implements SkaterCalls, SkaterEventCalls, TrickEventCalls, LevelCalls, ThrowdownCalls {
  final Handlers<BiConsumer<String, String>> state;
  final Handlers<Consumer<LaunchData>> launch;
  final Handlers<Consumer<LandingData>> landing;
  final Handlers<Consumer<BailData>> bail;
  final Handlers<Consumer<StartedData>> trickStarted;
  final Handlers<Consumer<LandedData>> trickLanded;
  final Handlers<Consumer<BrokenData>> lineBroken;
  final Handlers<Consumer<String>> levelLoaded;
  final Handlers<Consumer<String>> levelUnloading;
  final Handlers<Consumer<PhaseData>> throwdown;

  private final Commentator game;

  public SimulatedEvents(Guest guest, Commentator game) {
    this.game = game;
    state = new Handlers<>(guest, "skater_state");
    launch = new Handlers<>(guest, "launch");
    landing = new Handlers<>(guest, "board_landed");
    bail = new Handlers<>(guest, "bail");
    trickStarted = new Handlers<>(guest, "trick_started");
    trickLanded = new Handlers<>(guest, "trick_landed");
    lineBroken = new Handlers<>(guest, "line_broken");
    levelLoaded = new Handlers<>(guest, "level_loaded");
    levelUnloading = new Handlers<>(guest, "level_unloading");
    throwdown = new Handlers<>(guest, "throwdown");
  }

  @Override
  public SkaterData skater() {
    return game.reading();
  }

  @Override
  public boolean goofy() {
    return game.isGoofy();
  }

  @Override
  public String skaterState() {
    return GameNames.of(game.state());
  }

  @Override
  public StateData throwdown() {
    return new StateData(game.isThrowdown(), false, false);
  }

  @Override
  public void onSkaterState(BiConsumer<String, String> handler) {
    state.add(handler);
  }

  @Override
  public void onLaunch(Consumer<LaunchData> handler) {
    launch.add(handler);
  }

  @Override
  public void onBoardLanded(Consumer<LandingData> handler) {
    landing.add(handler);
  }

  @Override
  public void onBail(Consumer<BailData> handler) {
    bail.add(handler);
  }

  @Override
  public void onTrickStarted(Consumer<StartedData> handler) {
    trickStarted.add(handler);
  }

  @Override
  public void onTrickLanded(Consumer<LandedData> handler) {
    trickLanded.add(handler);
  }

  @Override
  public void onLineBroken(Consumer<BrokenData> handler) {
    lineBroken.add(handler);
  }

  @Override
  public void onLevelLoaded(Consumer<String> handler) {
    levelLoaded.add(handler);
  }

  @Override
  public void onLevelUnloading(Consumer<String> handler) {
    levelUnloading.add(handler);
  }

  @Override
  public void onThrowdown(Consumer<PhaseData> handler) {
    throwdown.add(handler);
  }
}
