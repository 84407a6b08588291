package dev.kickturn.drawing;

/** A place on the screen, in the window's pixels from the top left. */
public record Point(double x, double y) {
  /** The point that is this far to the right and down. */
  public Point moved(double right, double down) {
    return new Point(x + right, y + down);
  }
}
