package dev.kickturn.events;

import dev.kickturn.Colour;
import dev.kickturn.Hud;
import dev.kickturn.TextStyle;
import dev.kickturn.Vector;
import dev.kickturn.drawing.Box;
import dev.kickturn.drawing.Brush;
import dev.kickturn.drawing.GamePicture;
import dev.kickturn.drawing.Picture;
import dev.kickturn.drawing.Point;
import dev.kickturn.internal.Event;
import dev.kickturn.internal.Limits;
import dev.kickturn.skater.BodyPart;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The screen in one update. What is drawn lasts for that update alone, and this may be used only
 * during the handler's call. Positions are in the window's own pixels from the top left, within a
 * million, or for the {@code world} methods in metres. Shapes past 4,000 in an update are dropped.
 * Needs {@code overlay}.
 */
@Event(source = Hud.class, method = "onDraw")
public interface Draw {
  /** In pixels. It may be 0 while the game has no window. */
  double width();

  /** In pixels. */
  double height();

  /** Draws at most {@value Limits#HUD_TEXT_BYTES} bytes of text in the default style. */
  void text(double x, double y, String text);

  /** Draws text in a style. */
  void text(double x, double y, String text, TextStyle style);

  /** The room that a text takes, as a box at the screen's top left. */
  Box measure(String text, TextStyle style);

  /** Draws a rectangle. */
  void rect(Box box, Brush brush);

  /** Draws a straight line. */
  void line(Point from, Point to, Brush brush);

  /** Draws a circle. */
  void circle(Point centre, double radius, Brush brush);

  /** Draws a closed shape through 3 to 64 points. To be filled, it must be convex. */
  void polygon(List<Point> points, Brush brush);

  /** Fills a rectangle that shades between the colours of its corners. */
  void gradient(Box box, Colour topLeft, Colour topRight, Colour bottomRight, Colour bottomLeft);

  /** Stretches a picture over a box. It shows from a few frames after it is first drawn. */
  void image(Picture picture, Box box);

  /**
   * Stretches a part of a picture over a box, with the brush's colour as a tint and its corners.
   *
   * @param part within a picture that is 1 wide and 1 high
   */
  void image(Picture picture, Box part, Box box, Brush brush);

  /** Fits one of the game's pictures into a box. */
  void image(GamePicture picture, Box box, Colour tint);

  /**
   * Puts one of the game's pictures onto a box.
   *
   * @param edge the size of a panel's corners, from 0 to 400
   */
  void image(GamePicture picture, Box box, Colour tint, GamePicture.Fit fit, double edge);

  /** Draws one of the 27 frames of the game's flipping board, which it shows at 30 a second. */
  void loadingBoard(Box box, int frame);

  /**
   * Fills a tile with the hand-cut edges of the game's menus.
   *
   * @param seed from 0; the same one gives the same edges
   * @param roughness from 0.1 to 10, where 1 is the game's
   */
  void roughRect(Box box, Colour colour, int seed, double roughness);

  /** Draws three dark brush strokes across a box; see {@link #roughRect}. */
  void scribble(Box box, int seed, double roughness);

  /** Draws a grid of 1 to 64 dots each way, 7 pixels apart. */
  void halftone(Point topLeft, int columns, int rows, Colour colour);

  /** Runs the drawing so that it shows only inside the box. These nest 16 deep. */
  void clipped(Box box, Runnable drawing);

  /** Draws text at a place in the world, at the style's size whatever the distance. */
  void worldText(Vector at, String text, TextStyle style);

  /** Draws a line in the world, unless an end is behind the camera. */
  void worldLine(Vector from, Vector to, Brush brush);

  /** Draws a circle that faces the camera, with a radius in metres. */
  void worldCircle(Vector centre, double radius, Brush brush);

  /** Stands a picture in the world, with a height of up to 1,000 metres. */
  void worldImage(Picture picture, Vector centre, double height, Colour tint);

  /** Where a place in the world is on the screen; empty if it is behind the camera. */
  Optional<Point> toScreen(Vector at);

  /**
   * Shows these bones through the skater, once {@link Hud#prepareSkeleton} has been called.
   *
   * @param opacity from 0 to 1
   */
  void skeleton(Map<BodyPart, Colour> bones, double opacity);
}
