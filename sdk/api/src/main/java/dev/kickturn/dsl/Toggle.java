package dev.kickturn.dsl;

import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** A setting that is on or off. It can be the condition of a {@link TrickPack}. */
public final class Toggle extends Setting<Boolean> implements BooleanSupplier {
  Toggle(boolean on, UnaryOperator<Boolean> store) {
    super(on, store);
  }

  /** Whether it is on. */
  @Override
  public boolean getAsBoolean() {
    return get();
  }

  /** Turns it off if it is on, and on if it is off. */
  public void flip() {
    set(!get());
  }
}
