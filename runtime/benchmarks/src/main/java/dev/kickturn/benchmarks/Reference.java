package dev.kickturn.benchmarks;

import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;

/** Textbook interpolation in double precision, which both engines are held against. */
final class Reference {
  private Reference() {}

  static Transform between(Transform a, Transform b, double share) {
    return new Transform(
        a.scale().towards(b.scale(), share),
        slerp(a.rotation(), b.rotation(), share),
        a.position().towards(b.position(), share));
  }

  /** The largest difference in any of the ten numbers, with the rotations' signs aligned. */
  static double error(Transform expected, Transform actual) {
    Rotation a = expected.rotation();
    Rotation gap = sum(a, 1, actual.rotation(), a.dot(actual.rotation()) < 0 ? 1 : -1);
    return Math.max(
        Math.max(largest(new Vector3(gap.x(), gap.y(), gap.z())), Math.abs(gap.w())),
        Math.max(
            largest(expected.scale().minus(actual.scale())),
            largest(expected.position().minus(actual.position()))));
  }

  private static Rotation slerp(Rotation a, Rotation b, double share) {
    double angle = Math.acos(Math.min(Math.abs(a.dot(b)), Math.nextDown(1.0)));
    double sign = a.dot(b) < 0 ? -1 : 1;
    return sum(
        a,
        Math.sin((1 - share) * angle) / Math.sin(angle),
        b,
        sign * Math.sin(share * angle) / Math.sin(angle));
  }

  private static Rotation sum(Rotation a, double ofA, Rotation b, double ofB) {
    return new Rotation(
        a.x() * ofA + b.x() * ofB,
        a.y() * ofA + b.y() * ofB,
        a.z() * ofA + b.z() * ofB,
        a.w() * ofA + b.w() * ofB);
  }

  private static double largest(Vector3 vector) {
    return Math.max(Math.abs(vector.x()), Math.max(Math.abs(vector.y()), Math.abs(vector.z())));
  }
}
