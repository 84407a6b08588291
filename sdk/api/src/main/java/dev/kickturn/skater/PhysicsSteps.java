package dev.kickturn.skater;

import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.Named;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** Each step of the skater's physics. Needs the {@code events.physics} permission. */
@GameApi(permission = "events.physics")
public interface PhysicsSteps {
  /** Adds a handler, which is called several times before each tick. */
  @GameEvent("physics_step")
  void onStep(Consumer<Step> handler);

  /**
   * One step.
   *
   * @param atMillis when it was read, on the plugin's clock
   * @param seconds of game time
   * @param velocityParts x, y and z; empty if unknown
   * @param spin of the pelvis, in radians a second
   * @param touching the parts that touch something
   */
  record Step(
      @Named("at") double atMillis,
      double seconds,
      boolean wipeout,
      boolean airborne,
      boolean ragdoll,
      @Named("velocity") List<Double> velocityParts,
      OptionalDouble spin,
      @Named("bodies") Map<BodyPart, Contact> touching) {
    /** In metres a second, if it is known. */
    public Optional<Vector> velocity() {
      return velocityParts.size() < 3
          ? Optional.empty()
          : Optional.of(
              new Vector(velocityParts.get(0), velocityParts.get(1), velocityParts.get(2)));
    }
  }

  /**
   * A part's hardest contact in a step.
   *
   * @param impact metres a second into the surface
   * @param slide metres a second along it
   * @param world whether it touches anything but the board or a vehicle
   */
  record Contact(double impact, double slide, boolean board, boolean vehicle, boolean world) {}
}
