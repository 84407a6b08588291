package dev.kickturn.host.skater;

import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import java.util.Optional;

/**
 * The game's own skater, before any clip. Implement it to run plugins over another program's
 * character. Each getter describes the moment of the last {@link #advanceTo}.
 */
public interface Skater {
  /** Metres a second squared. */
  double GRAVITY = 9.81;

  /** Called first in every update, with the host's time in seconds. */
  void advanceTo(double seconds);

  Activity activity();

  /** Metres a second, upwards. The host predicts a jump's length from it. */
  double verticalSpeed();

  /** The game's name for the trick being done, in lower case. */
  Optional<String> trick();

  /** All 395 joints, numbered as in {@link dev.kickturn.formats.fas.SkaterRig}. Only read. */
  Pose pose();

  /** The board's mount in the world, if he has a board. */
  Optional<Transform> board();
}
