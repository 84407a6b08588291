package dev.kickturn.gamecheck;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameConstant;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.GameValue;
import java.util.function.Consumer;

/** The game's table and its events, with nothing assumed about what is in them. */
@GameApi(permission = {"events.skater", "events.tricks", "events.physics"})
interface Untyped {
  @GameConstant("")
  GameValue reskate();

  @GameEvent("trick_started")
  void onTrickStarted(Consumer<GameValue> handler);

  @GameEvent("trick_landed")
  void onTrickLanded(Consumer<GameValue> handler);

  @GameEvent("line_broken")
  void onLineBroken(Consumer<GameValue> handler);

  @GameEvent("skater_state")
  void onSkaterState(Consumer<GameValue> handler);

  @GameEvent("launch")
  void onLaunch(Consumer<GameValue> handler);

  @GameEvent("board_landed")
  void onBoardLanded(Consumer<GameValue> handler);

  @GameEvent("bail")
  void onBail(Consumer<GameValue> handler);

  @GameEvent("body_hit")
  void onBodyHit(Consumer<GameValue> handler);

  @GameEvent("bail_end")
  void onBailEnd(Consumer<GameValue> handler);

  @GameEvent("physics_step")
  void onPhysicsStep(Consumer<GameValue> handler);
}
