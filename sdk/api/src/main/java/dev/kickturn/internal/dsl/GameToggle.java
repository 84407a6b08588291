package dev.kickturn.internal.dsl;

import dev.kickturn.dsl.Toggle;
import java.util.function.UnaryOperator;

/** The {@link Toggle} of {@link GameSettings}. */
final class GameToggle extends GameSetting<Boolean> implements Toggle {
  GameToggle(boolean on, UnaryOperator<Boolean> store) {
    super(on, store);
  }

  @Override
  public boolean getAsBoolean() {
    return get();
  }

  @Override
  public void flip() {
    set(!get());
  }
}
