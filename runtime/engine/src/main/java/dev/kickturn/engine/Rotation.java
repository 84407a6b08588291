package dev.kickturn.engine;

import java.util.stream.Stream;

/** A quaternion. It need not have unit length, since clip files may hold any. */
public record Rotation(double x, double y, double z, double w) {
  public static final Rotation IDENTITY = new Rotation(0, 0, 0, 1);

  /** A rotation no longer than this has no direction, and counts as the identity. */
  static final double NO_LENGTH = 1e-8;

  /** Above this cosine the sines are too small to divide by, and a straight line is as good. */
  private static final double NEARLY_PARALLEL = 0.9995;

  /** A right-handed turn about an axis of any length but zero. */
  public static Rotation about(Vector3 axis, double radians) {
    if (axis.length() == 0) {
      throw new IllegalArgumentException("The axis of a turn must not be zero");
    }
    Vector3 part = axis.times(StrictMath.sin(radians / 2) / axis.length());
    return new Rotation(part.x(), part.y(), part.z(), StrictMath.cos(radians / 2));
  }

  /** The turn that takes the three axes to these: a rotation matrix's columns, of unit length. */
  public static Rotation ofAxes(Vector3 x, Vector3 y, Vector3 z) {
    // Each is the quaternion times one of its own parts; the longest loses least to rounding.
    return Stream.of(
            new Rotation(y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z()),
            new Rotation(1 + x.x() - y.y() - z.z(), y.x() + x.y(), z.x() + x.z(), y.z() - z.y()),
            new Rotation(y.x() + x.y(), 1 - x.x() + y.y() - z.z(), z.y() + y.z(), z.x() - x.z()),
            new Rotation(z.x() + x.z(), z.y() + y.z(), 1 - x.x() - y.y() + z.z(), x.y() - y.x()))
        .reduce((a, b) -> a.dot(a) >= b.dot(b) ? a : b)
        .orElseThrow()
        .normalised();
  }

  /** The Hamilton product: {@code other} is applied first, then this. */
  public Rotation times(Rotation other) {
    return new Rotation(
        w * other.x + x * other.w + y * other.z - z * other.y,
        w * other.y - x * other.z + y * other.w + z * other.x,
        w * other.z + x * other.y - y * other.x + z * other.w,
        w * other.w - x * other.x - y * other.y - z * other.z);
  }

  /** The opposite turn, given unit length. */
  public Rotation inverse() {
    return new Rotation(-x, -y, -z, w);
  }

  /** Turns a vector, given unit length. */
  public Vector3 apply(Vector3 vector) {
    Vector3 axis = new Vector3(x, y, z);
    Vector3 twice = axis.cross(vector).times(2);
    return vector.plus(twice.times(w)).plus(axis.cross(twice));
  }

  /** For unit lengths, the cosine of half the angle between them, or its negative. */
  public double dot(Rotation other) {
    return x * other.x + y * other.y + z * other.z + w * other.w;
  }

  /** The same turn with unit length. */
  public Rotation normalised() {
    double length = Math.sqrt(dot(this));
    return length <= NO_LENGTH
        ? IDENTITY
        : new Rotation(x / length, y / length, z / length, w / length);
  }

  /** The angle between two orientations, from 0 to pi radians. */
  public double angleTo(Rotation other) {
    return 2 * StrictMath.acos(Math.min(1, Math.abs(normalised().dot(other.normalised()))));
  }

  /** Spherical interpolation: {@code share} of the way to {@code target}, along the short arc. */
  public Rotation towards(Rotation target, double share) {
    double cosine = dot(target);
    double mine = 1 - share;
    double theirs = share;
    if (Math.abs(cosine) <= NEARLY_PARALLEL) {
      double angle = StrictMath.acos(Math.abs(cosine));
      mine = StrictMath.sin(mine * angle) / StrictMath.sin(angle);
      theirs = StrictMath.sin(theirs * angle) / StrictMath.sin(angle);
    }
    if (cosine < 0) {
      mine = -mine;
    }
    return new Rotation(
            mine * x + theirs * target.x,
            mine * y + theirs * target.y,
            mine * z + theirs * target.z,
            mine * w + theirs * target.w)
        .normalised();
  }
}
