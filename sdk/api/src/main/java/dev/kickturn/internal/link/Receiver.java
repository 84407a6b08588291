package dev.kickturn.internal.link;

import org.jspecify.annotations.Nullable;

/** Takes the raw arguments with which the game calls a plugin's function. */
public interface Receiver {
  void receive(
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      @Nullable Object fourth);
}
