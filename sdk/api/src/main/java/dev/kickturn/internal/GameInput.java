package dev.kickturn.internal;

import dev.kickturn.Button;
import dev.kickturn.Gamepad;
import dev.kickturn.Input;
import dev.kickturn.Key;
import dev.kickturn.Outcome;
import dev.kickturn.internal.calls.InputCalls;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** {@link Input} over the game's calls. */
public final class GameInput implements Input {
  private final InputCalls game;

  // The game cannot take a handler away again, so it gets one that looks the action up here.
  private final Map<String, Runnable> handlers = new HashMap<>();

  private boolean listening;

  public GameInput(InputCalls game) {
    this.game = game;
  }

  /** Counts an action that an annotation binds. */
  public void reserve(String action) {
    handlers.put(action, () -> {});
  }

  @Override
  public Outcome bind(String action, String combo, Runnable handler) {
    Objects.requireNonNull(handler, "handler");
    // The game would raise an error, which stops a plugin that is starting.
    if (handlers.size() == Limits.ACTIONS && !handlers.containsKey(action)) {
      return Outcome.refused("a plugin binds at most " + Limits.ACTIONS + " actions");
    }
    Outcome outcome = game.bind(action, combo);
    if (outcome.ok()) {
      if (!listening) {
        listening = true;
        game.onAction(this::dispatch);
      }
      handlers.put(action, handler);
    }
    return outcome;
  }

  @Override
  public boolean isDown(Key key) {
    return game.key(key.code());
  }

  @Override
  public boolean isDown(Button button) {
    Gamepad gamepad = game.gamepad();
    return gamepad != null && gamepad.isDown(button);
  }

  @Override
  public Optional<Gamepad> gamepad() {
    return Optional.ofNullable(game.gamepad());
  }

  private void dispatch(String action) {
    Runnable handler = handlers.get(action);
    if (handler != null) {
      handler.run();
    }
  }
}
