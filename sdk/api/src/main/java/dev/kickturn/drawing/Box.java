package dev.kickturn.drawing;

/** A rectangle on the screen, by its top left corner and its size. */
public record Box(double x, double y, double width, double height) {
  /** The box of this size that has the point in its middle. */
  public static Box around(Point centre, double width, double height) {
    return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
  }

  /** Its middle. */
  public Point centre() {
    return new Point(x + width / 2, y + height / 2);
  }

  /** This box with a margin on every side. A negative one makes it smaller. */
  public Box grown(double margin) {
    return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  /** Whether the point is inside it or on its edge. */
  public boolean contains(Point point) {
    return point.x() >= x && point.x() <= x + width && point.y() >= y && point.y() <= y + height;
  }
}
