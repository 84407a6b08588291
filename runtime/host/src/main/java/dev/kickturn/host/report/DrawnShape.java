package dev.kickturn.host.report;

import dev.kickturn.Colour;
import dev.kickturn.drawing.Box;
import dev.kickturn.drawing.Point;
import java.util.List;

/** One thing that a plugin drew. A shape in the world is given as the camera saw it. */
public interface DrawnShape {
  /** The id of the plugin. */
  String plugin();

  /** The game's name for the method, such as {@code rect} or {@code world_text}. */
  String kind();

  /** The pixels that it may cover, after any clipping. A text's size is a guess. */
  Box bounds();

  /** A line's ends, a polygon's points, a box's two corners, or the place of anything else. */
  List<Point> points();

  /** A text, a picture's path or name, or a skeleton's part; otherwise empty. */
  String content();

  /** For a gradient, that of its top left. */
  Colour colour();

  /** Whether it is more than an outline. */
  boolean filled();

  /** A text's height, a circle's radius or a line's thickness, in the window's pixels. */
  double size();
}
