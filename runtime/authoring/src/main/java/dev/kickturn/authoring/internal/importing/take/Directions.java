package dev.kickturn.authoring.internal.importing.take;

import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import java.util.Comparator;
import java.util.stream.Stream;

/** The geometry of directions. A vector with no length has none, and causes no turn. */
public final class Directions {
  private Directions() {}

  public static double dot(Vector3 a, Vector3 b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  public static Vector3 unit(Vector3 vector) {
    return vector.length() == 0 ? vector : vector.times(1 / vector.length());
  }

  /** What is left of a vector without its part along an axis of unit length. */
  public static Vector3 across(Vector3 vector, Vector3 axis) {
    return vector.minus(axis.times(dot(vector, axis)));
  }

  /** The least turn from one direction to another. */
  public static Rotation swing(Vector3 from, Vector3 to) {
    Vector3 a = unit(from);
    Vector3 b = unit(to);
    if (dot(a, b) < -1 + 1e-9) {
      return Rotation.about(across(Math.abs(a.z()) < 0.9 ? Vector3.Z : Vector3.X, a), Math.PI);
    }
    Vector3 axis = a.cross(b);
    return new Rotation(axis.x(), axis.y(), axis.z(), 1 + dot(a, b)).normalised();
  }

  /** The nearest of the six axes, or Y for no direction. */
  public static Vector3 nearestAxis(Vector3 vector) {
    return Stream.of(Vector3.Y, Vector3.Z, Vector3.X)
        .flatMap(axis -> Stream.of(axis, Vector3.ZERO.minus(axis)))
        .max(Comparator.comparingDouble(axis -> dot(axis, vector) + 0.0))
        .orElseThrow();
  }

  /** Such as {@code +Y}. */
  public static String name(Vector3 direction) {
    Vector3 axis = nearestAxis(direction);
    return (dot(axis, Vector3.ONE) > 0 ? "+" : "-")
        + (axis.x() != 0 ? "X" : axis.y() != 0 ? "Y" : "Z");
  }
}
