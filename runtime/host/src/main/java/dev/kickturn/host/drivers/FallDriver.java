package dev.kickturn.host.drivers;

import dev.kickturn.skater.BodyPart;

/**
 * The hits in a bail. By itself, each bail hits the pelvis, the right hand and the head in turn, at
 * 0.9, 0.7 and 0.5 of the speed that it began with. Those under 3 m/s send no event.
 */
public interface FallDriver {
  /** Adds a hit on the ground, in the next update. The skater must be in a bail by then. */
  void hit(BodyPart part, double metresASecond);
}
