package dev.kickturn.host.drivers;

import dev.kickturn.camera.Camera;
import java.util.Optional;

/** The simulated camera. The game's own follows the skater from behind. */
public interface CameraDriver {
  /** What the player saw in the last update. */
  Camera.View view();

  /** The id of the plugin whose view that was. */
  Optional<String> shownBy();

  /** Whether a plugin has turned the free camera on. */
  boolean isFree();

  /** Has the player cycle to or from the view that a plugin offers, in the next update. */
  void cycle(Camera.Cycle way);
}
