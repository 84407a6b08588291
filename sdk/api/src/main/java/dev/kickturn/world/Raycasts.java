package dev.kickturn.world;

import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import java.util.Optional;

/**
 * Finds where a line meets the level. Needs the {@code world.raycast} permission. A line of over
 * 1,000 metres throws, and so does the 65th in a tick.
 */
@GameApi(permission = "world.raycast")
public interface Raycasts {
  /** The first point of the level on the way from one place to the other. */
  @GameCall("world.raycast")
  Optional<Vector> cast(Vector from, Vector to);

  /** As {@link #cast}, with the object that is there. */
  @GameCall("world.pick")
  Optional<Hit> pick(Vector from, Vector to);

  /** The ground under a place, if there is any within this many metres. */
  default Optional<Vector> groundBelow(Vector place, double depth) {
    return cast(place, new Vector(place.x(), place.y() - depth, place.z()));
  }

  /** The object is empty for the level's own ground and walls. */
  record Hit(Vector position, Optional<PlacedObject> object) {}

  /** The heading is in radians. */
  record PlacedObject(Optional<String> blueprint, Vector position, double heading) {}
}
