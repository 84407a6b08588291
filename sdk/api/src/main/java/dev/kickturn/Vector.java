package dev.kickturn;

/** A position in metres, or a velocity in metres a second. Y is up. The game keeps floats. */
public record Vector(double x, double y, double z) {
  /** The distance from the origin; for a velocity, the speed. */
  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
