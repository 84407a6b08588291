package dev.kickturn.host.internal.calls;

import java.util.function.Consumer;

/** Something that happened in the game, on its way to each plugin's handlers. */
public interface GameEvent extends Consumer<SimulatedEvents> {}
