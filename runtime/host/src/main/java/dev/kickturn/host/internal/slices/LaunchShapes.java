package dev.kickturn.host.internal.slices;

import dev.kickturn.Outcome;
import dev.kickturn.engine.Vector3;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What plugins make of the skater's launches. One plugin shapes each kind. */
final class LaunchShapes {
  private static final List<String> KINDS = List.of("grind", "ollie", "no_comply", "boneless");
  private static final double REACH = 50;

  private final Map<String, Shape> shapes = new HashMap<>();

  /** A part that is empty stays the game's. */
  record Shape(Guest owner, Optional<Double> across, Optional<Double> along, Optional<Double> up) {
    /** The travel is level, and of length 1. */
    Vector3 apply(Vector3 velocity, Vector3 travel) {
      Vector3 left = Vector3.Y.cross(travel);
      return left.times(across.orElse(velocity.dot(left)))
          .plus(travel.times(along.orElse(velocity.dot(travel))))
          .plus(Vector3.Y.times(up.orElse(velocity.y())));
    }
  }

  Optional<Shape> of(String kind) {
    return Optional.ofNullable(shapes.get(kind)).filter(it -> it.owner().isRunning());
  }

  Outcome set(Guest plugin, Arguments arguments) {
    String kind = arguments.at(0).word(KINDS);
    Argument parts = arguments.at(1);
    Shape shape = new Shape(plugin, part(parts, "across"), part(parts, "along"), part(parts, "up"));
    if (!parts.isNil()
        && Stream.of(shape.across(), shape.along(), shape.up()).allMatch(Optional::isEmpty)) {
      throw parts.fault("needs one of across, along and up");
    }
    Guest holder = of(kind).map(Shape::owner).orElse(plugin);
    if (!holder.equals(plugin)) {
      return Outcome.refused(holder.id() + " shapes these launches");
    }
    shapes.compute(kind, (same, earlier) -> parts.isNil() ? null : shape);
    return Outcome.done();
  }

  private static Optional<Double> part(Argument parts, String key) {
    return parts.field(key).given().map(it -> it.number(-REACH, REACH));
  }
}
