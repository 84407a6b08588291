package dev.kickturn.dsl;

import java.util.function.BooleanSupplier;

/** A setting that is on or off. It can be the condition of a {@link TrickPack}. */
public interface Toggle extends Setting<Boolean>, BooleanSupplier {
  /** Whether it is on. */
  @Override
  boolean getAsBoolean();

  /** Turns it off if it is on, and on if it is off. */
  void flip();
}
