package dev.kickturn;

/** A position in metres, or a velocity in metres a second. Y is up. The game keeps floats. */
public record Vector(double x, double y, double z) {
  /** The distance from the origin; for a velocity, the speed. */
  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** The sum. */
  public Vector plus(Vector other) {
    return new Vector(x + other.x, y + other.y, z + other.z);
  }

  /** The way from the other to this. */
  public Vector minus(Vector other) {
    return new Vector(x - other.x, y - other.y, z - other.z);
  }

  /** This, so many times as long. */
  public Vector times(double factor) {
    return new Vector(x * factor, y * factor, z * factor);
  }

  /** The dot product. */
  public double dot(Vector other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** The cross product, by the right hand. */
  public Vector cross(Vector other) {
    return new Vector(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** This direction with length 1. A vector of no length stays as it is. */
  public Vector normalised() {
    double length = length();
    return length == 0 ? this : times(1 / length);
  }

  /** In a straight line. */
  public double distanceTo(Vector other) {
    return minus(other).length();
  }

  /** The point that is this share of the way to the target: 0 is here, and 1 is there. */
  public Vector towards(Vector target, double share) {
    return plus(target.minus(this).times(share));
  }
}
