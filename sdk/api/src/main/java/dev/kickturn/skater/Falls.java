package dev.kickturn.skater;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.Named;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What the body goes through in a bail. Needs the {@code events.skater} permission.
 *
 * <pre>{@code
 * @On void ouch(Falls.BodyHit hit, Hud hud) {
 *   if (hit.part() == BodyPart.HEAD) hud.warn("Wear a helmet");
 * }
 * }</pre>
 */
@GameApi(permission = "events.skater")
public interface Falls {
  /** Adds a handler for each hit of 3 m/s or more. The feet never count. */
  @GameEvent("body_hit")
  void onBodyHit(Consumer<BodyHit> handler);

  /** Adds a handler for when he is up again, or three seconds after the fall began. */
  @GameEvent("bail_end")
  void onBailEnd(Consumer<BailEnd> handler);

  /**
   * One hit.
   *
   * @param impact in metres a second
   * @param vehicle whether it hit a vehicle
   * @param board whether it hit the board
   */
  record BodyHit(@Named("bone") BodyPart part, double impact, boolean vehicle, boolean board) {}

  /**
   * A whole fall.
   *
   * @param left the sum of the left arm's and leg's impacts
   * @param parts those that hit or slid
   */
  record BailEnd(
      double seconds, double left, double right, @Named("bones") Map<BodyPart, Damage> parts) {}

  /**
   * What one part went through.
   *
   * @param impact the sum of its impacts, in metres a second
   * @param slide in metres
   */
  record Damage(double impact, double slide) {}
}
