package dev.kickturn;

import dev.kickturn.internal.GameSkater;
import dev.kickturn.internal.ProvidedBy;
import java.util.Optional;

/** Where the local skater is and how he moves. Needs the {@code skater.read} permission. */
@ProvidedBy(GameSkater.class)
public interface Skater {
  /** The skater now; empty while there is none, as between levels. */
  Optional<Reading> reading();

  /**
   * The stance that the player has chosen. If the game does not say, it is goofy, as the game's own
   * clips are. To know which foot is in front, ask {@link #leadingFoot()}.
   */
  Stance stance();

  /** As {@link #stance()}, but empty if the game does not say, as between levels. */
  Optional<Stance> knownStance();

  /** Which foot is in front now, by his stance and whether he rides switch. */
  Side leadingFoot();

  /** The skater at one moment. */
  interface Reading {
    /** In metres. */
    Vector position();

    /** In radians: 0 faces +Z, and more turns left. */
    double heading();

    /** Over the ground, in metres a second. */
    double speed();

    /** In metres a second, upwards. */
    double verticalSpeed();

    /** Whether he is off the ground. */
    boolean airborne();

    /** Seconds since he left the ground; 0 on it. */
    double airTime();

    /** Whether he rides with the other foot in front than his {@link Skater#stance()} has. */
    boolean switched();
  }
}
