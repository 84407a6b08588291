package dev.kickturn.host.skater;

import dev.kickturn.SkaterState;
import dev.kickturn.Stance;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.internal.Jumps;
import java.util.Optional;

/**
 * The game's own skater, before any clip. Implement it to run plugins over another program's
 * character. Each getter describes the moment of the last {@link #advanceTo}.
 */
public interface Skater {
  /** Metres a second squared. */
  double GRAVITY = Jumps.GRAVITY;

  /** Called first in every update, with the host's time in seconds. */
  void advanceTo(double seconds);

  SkaterState state();

  /** In metres a second. The host predicts a jump's length from its Y. */
  Vector3 velocity();

  default Stance stance() {
    return Stance.GOOFY;
  }

  /** Whether he rides with the other foot in front. */
  default boolean switched() {
    return false;
  }

  /** The game's name for the trick being done, in lower case. */
  Optional<String> trick();

  /** All 395 joints, numbered as in {@link dev.kickturn.formats.fas.SkaterRig}. Only read. */
  Pose pose();

  /** The board's mount in the world, if he has a board. */
  Optional<Transform> board();
}
