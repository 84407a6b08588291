package dev.kickturn.host.internal.slices.drawing;

import dev.kickturn.Colour;
import dev.kickturn.drawing.Box;
import dev.kickturn.drawing.Point;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.report.DrawnShape;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * A {@link DrawnShape}.
 *
 * @param whole its bounds before any clipping
 */
public record Shape(
    String plugin,
    String kind,
    Box bounds,
    Box whole,
    List<Point> points,
    String content,
    Style style,
    boolean filled,
    double size,
    Anchors anchors)
    implements DrawnShape {
  @Override
  public Colour colour() {
    return style.colours().get(0);
  }

  @Override
  public String toString() {
    return kind + (content.isEmpty() ? "" : " " + Text.quote(content)) + " in " + bounds;
  }

  Shape at(Anchors world) {
    return new Shape(plugin, kind, bounds, whole, points, content, style, filled, size, world);
  }

  static Box boundsOf(List<Point> points) {
    DoubleSummaryStatistics x = points.stream().mapToDouble(Point::x).summaryStatistics();
    DoubleSummaryStatistics y = points.stream().mapToDouble(Point::y).summaryStatistics();
    return new Box(x.getMin(), y.getMin(), x.getMax() - x.getMin(), y.getMax() - y.getMin());
  }

  /** Empty if none of it is inside. */
  Optional<Shape> clippedTo(Box clip) {
    double x = Math.max(bounds.x(), clip.x());
    double y = Math.max(bounds.y(), clip.y());
    double width = Math.min(bounds.x() + bounds.width(), clip.x() + clip.width()) - x;
    double height = Math.min(bounds.y() + bounds.height(), clip.y() + clip.height()) - y;
    return width < 0 || height < 0
        ? Optional.empty()
        : Optional.of(
            new Shape(
                plugin,
                kind,
                new Box(x, y, width, height),
                whole,
                points,
                content,
                style,
                filled,
                size,
                anchors));
  }

  boolean covers(Point point) {
    if (!filled || !bounds.contains(point)) {
      return false;
    }
    if (kind.endsWith("circle")) {
      return Math.hypot(point.x() - points.get(0).x(), point.y() - points.get(0).y()) <= size;
    }
    return !kind.equals("poly") || encloses(point);
  }

  /** A ray from an inner point crosses the outline an odd number of times. */
  private boolean encloses(Point point) {
    boolean inside = false;
    Point from = points.get(points.size() - 1);
    for (Point to : points) {
      double share = (point.y() - from.y()) / (to.y() - from.y());
      inside ^=
          (from.y() > point.y()) != (to.y() > point.y())
              && point.x() < from.x() + share * (to.x() - from.x());
      from = to;
    }
    return inside;
  }
}
