package dev.kickturn;

import dev.kickturn.internal.GameInput;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The player's keyboard and gamepad. Needs the {@code input} permission. */
@ProvidedBy(GameInput.class)
public interface Input {
  /**
   * Runs a handler once for each press of a combination. {@link OnKey} does the same with checks at
   * compile time; use this for keys that are chosen while the plugin runs. Binding an action again
   * replaces its combination and the handler given here before.
   *
   * <p>Refused if the plugin has {@value Limits#ACTIONS} other actions.
   *
   * @param action the name under which a player can rebind it, 1 to {@value
   *     Limits#ACTION_NAME_BYTES} bytes
   * @param combo as described at {@link OnKey#value()}; a player's own binding wins over it
   */
  @CheckReturnValue
  Outcome bind(String action, String combo, Runnable handler);

  /** Whether a key is held now. */
  boolean isDown(Key key);

  /** Whether a button is held now; false if there is no gamepad. */
  boolean isDown(Button button);

  /** The gamepad now, if one is connected and the game's window is in front. */
  Optional<Gamepad> gamepad();

  /** {@link #isDown(Key)} as a condition, for the DSL. */
  default BooleanSupplier held(Key key) {
    return () -> isDown(key);
  }

  /** {@link #isDown(Button)} as a condition, for the DSL. */
  default BooleanSupplier held(Button button) {
    return () -> isDown(button);
  }
}
