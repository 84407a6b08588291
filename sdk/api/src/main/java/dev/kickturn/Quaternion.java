package dev.kickturn;

/**
 * A rotation. It crosses to the game as the list {@code {x, y, z, w}}. Angles are in degrees, and
 * the methods expect a length of 1, which all of them keep.
 *
 * <p>{@link #yaw}, {@link #pitch} and {@link #roll} are a recipe's: for a body that faces +Z, with
 * its left at +X.
 */
public record Quaternion(double x, double y, double z, double w) {
  /** No turn. */
  public static final Quaternion IDENTITY = new Quaternion(0, 0, 0, 1);

  private static final double NEARLY_PARALLEL = 0.999999;

  /**
   * A turn by the right hand.
   *
   * @throws IllegalArgumentException if the axis has no length
   */
  public static Quaternion about(Vector axis, double degrees) {
    if (axis.length() == 0) {
      throw new IllegalArgumentException("the axis of a turn must have a length");
    }
    double half = degrees * Math.PI / 360;
    Vector part = axis.times(Math.sin(half) / axis.length());
    return new Quaternion(part.x(), part.y(), part.z(), Math.cos(half));
  }

  /** Turning left. */
  public static Quaternion yaw(double degrees) {
    return about(new Vector(0, 1, 0), degrees);
  }

  /** Tipping forwards. */
  public static Quaternion pitch(double degrees) {
    return about(new Vector(1, 0, 0), degrees);
  }

  /** Leaning right. */
  public static Quaternion roll(double degrees) {
    return about(new Vector(0, 0, 1), degrees);
  }

  /** What the game means by {@code angles}: degrees about Z first, then Y, then X. */
  public static Quaternion ofAngles(Vector degrees) {
    return pitch(degrees.x()).times(yaw(degrees.y())).times(roll(degrees.z()));
  }

  /** The shortest turn that takes one direction to another. */
  public static Quaternion between(Vector from, Vector to) {
    Vector start = from.normalised();
    Vector end = to.normalised();
    if (start.dot(end) < -NEARLY_PARALLEL) {
      return about(
          start.cross(Math.abs(start.y()) < 0.9 ? new Vector(0, 1, 0) : new Vector(1, 0, 0)), 180);
    }
    Vector axis = start.cross(end);
    return new Quaternion(axis.x(), axis.y(), axis.z(), 1 + start.dot(end)).normalised();
  }

  /** The other turn first, and then this one. */
  public Quaternion times(Quaternion other) {
    return new Quaternion(
        w * other.x + x * other.w + y * other.z - z * other.y,
        w * other.y - x * other.z + y * other.w + z * other.x,
        w * other.z + x * other.y - y * other.x + z * other.w,
        w * other.w - x * other.x - y * other.y - z * other.z);
  }

  /** The turn that undoes this one. */
  public Quaternion inverse() {
    return new Quaternion(-x, -y, -z, w);
  }

  /** The vector, turned. */
  public Vector apply(Vector vector) {
    Vector axis = new Vector(x, y, z);
    Vector twice = axis.cross(vector).times(2);
    return vector.plus(twice.times(w)).plus(axis.cross(twice));
  }

  /** The same turn with length 1. One of no length is no turn. */
  public Quaternion normalised() {
    double length = Math.sqrt(dot(this));
    return length == 0 ? IDENTITY : new Quaternion(x / length, y / length, z / length, w / length);
  }

  /** From 0 to 180. */
  public double degreesTo(Quaternion other) {
    return Math.acos(Math.min(1, Math.abs(dot(other)))) * 360 / Math.PI;
  }

  /** The rotation that is this share of the short way to the target, at an even pace. */
  public Quaternion towards(Quaternion target, double share) {
    double cosine = dot(target);
    double mine = 1 - share;
    double theirs = share;
    if (Math.abs(cosine) < NEARLY_PARALLEL) {
      double angle = Math.acos(Math.abs(cosine));
      mine = Math.sin(mine * angle);
      theirs = Math.sin(theirs * angle);
    }
    theirs = cosine < 0 ? -theirs : theirs;
    return new Quaternion(
            mine * x + theirs * target.x,
            mine * y + theirs * target.y,
            mine * z + theirs * target.z,
            mine * w + theirs * target.w)
        .normalised();
  }

  private double dot(Quaternion other) {
    return x * other.x + y * other.y + z * other.z + w * other.w;
  }
}
