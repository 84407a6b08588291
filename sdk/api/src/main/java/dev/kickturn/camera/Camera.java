package dev.kickturn.camera;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows the player a view of the plugin's own. Needs the {@code camera} permission.
 *
 * <pre>{@code
 * @OnKey("F7") void above(Camera camera) {
 *   camera.look(new Vector(0, 10, -2), new Vector(0, 0, 0), 60);
 * }
 * }</pre>
 *
 * <p>One plugin has the camera at a time. Its view stays until it gives another, releases the
 * camera or stops. Places are in metres, within 100 km.
 */
@GameApi(permission = "camera")
public interface Camera {
  /** As {@link #look(Vector, Vector, double)}, with the game's own field of view. */
  @GameCall(value = "camera.look", inEveryBuild = true)
  @CheckReturnValue
  Outcome look(Vector eye, Vector target);

  /**
   * Shows an upright view, from the next update on. It may be called on every tick. Refused while
   * another plugin has the camera.
   *
   * @param target more than a centimetre from the eye
   * @param fov the vertical field of view, from 10 to 150 degrees
   */
  @GameCall(value = "camera.look", inEveryBuild = true)
  @CheckReturnValue
  Outcome look(Vector eye, Vector target, double fov);

  /**
   * As {@link #look(Vector, Vector, double)}, for a view that rolls.
   *
   * @param up any direction that is not along {@code forward}
   * @param fov from 10 to 150 degrees, or 0 for the game's own
   */
  @GameCall(value = "camera.set", inEveryBuild = true)
  @CheckReturnValue
  Outcome set(Vector eye, Vector forward, Vector up, double fov);

  /**
   * Spectates another player by his id, or stops with null. It counts towards the calls a second of
   * {@link dev.kickturn.Animation#play}, and is refused outside a session.
   */
  @GameCall(value = "camera.follow", inEveryBuild = true)
  @CheckReturnValue
  Outcome follow(@Nullable String player);

  /** Gives the game its camera back. Does nothing if this plugin does not have it. */
  @GameCall(value = "camera.release", inEveryBuild = true)
  void release();

  /** Whether the player sees this plugin's view now, and if not, why. */
  @GameCall(value = "camera.held", inEveryBuild = true)
  @CheckReturnValue
  Outcome held();

  /** What the player sees now, whoever has the camera. Empty while the game has none. */
  @GameCall(value = "camera.get", inEveryBuild = true)
  Optional<View> view();

  /** Turns the game's free camera on, or off if this plugin was the last to turn it on. */
  @GameCall("camera.free")
  @CheckReturnValue
  Outcome free(boolean on);

  /** Lets the gamepad fly the free camera. Refused while another plugin does. */
  @GameCall("camera.pad_flight")
  @CheckReturnValue
  Outcome padFlight(boolean on);

  /**
   * Offers this plugin's view among those that the player cycles through, for 0.3 seconds; so call
   * it on every tick. Null withdraws the offer. Refused while another plugin's stands.
   */
  @GameCall("camera.cycle")
  @CheckReturnValue
  Outcome cycle(@Nullable Offer offer);

  /** Adds a handler for when the player cycles to or from the view that this plugin offers. */
  @GameEvent("camera_cycle")
  void onCycle(Consumer<Cycle> handler);

  /**
   * A view at one moment.
   *
   * @param forward of length 1
   * @param fov the vertical field of view, in degrees
   */
  record View(Vector position, Vector forward, double fov) {}

  /** Where a plugin's view stands in the player's cycle. */
  enum Offer {
    /** The player can cycle to it. */
    READY,
    /** It is showing. */
    ACTIVE
  }

  /** What the player did. */
  enum Cycle {
    /** Cycled to this plugin's view. */
    ENTER,
    /** Cycled away from it. */
    LEAVE
  }
}
