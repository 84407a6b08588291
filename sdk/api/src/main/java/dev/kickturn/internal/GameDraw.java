package dev.kickturn.internal;

import dev.kickturn.Colour;
import dev.kickturn.TextStyle;
import dev.kickturn.Vector;
import dev.kickturn.drawing.Box;
import dev.kickturn.drawing.Brush;
import dev.kickturn.drawing.GamePicture;
import dev.kickturn.drawing.Picture;
import dev.kickturn.drawing.Point;
import dev.kickturn.events.Draw;
import dev.kickturn.internal.calls.OverlayCalls;
import dev.kickturn.skater.BodyPart;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@link Draw} over the game's drawing handle. */
final class GameDraw implements Draw {
  private final OverlayCalls.Canvas canvas;

  GameDraw(OverlayCalls.Canvas canvas) {
    this.canvas = canvas;
  }

  @Override
  public double width() {
    return canvas.size().x();
  }

  @Override
  public double height() {
    return canvas.size().y();
  }

  @Override
  public void text(double x, double y, String text) {
    text(x, y, text, TextStyle.DEFAULT);
  }

  @Override
  public void text(double x, double y, String text, TextStyle style) {
    canvas.text(new Vector(x, y, 0), text, data(style));
  }

  @Override
  public Box measure(String text, TextStyle style) {
    Vector size = canvas.measure(text, data(style));
    return new Box(0, 0, size.x(), size.y());
  }

  @Override
  public void rect(Box box, Brush brush) {
    canvas.rect(start(box), end(box), brush);
  }

  @Override
  public void line(Point from, Point to, Brush brush) {
    canvas.line(at(from), at(to), brush);
  }

  @Override
  public void circle(Point centre, double radius, Brush brush) {
    canvas.circle(at(centre), radius, brush);
  }

  @Override
  public void polygon(List<Point> points, Brush brush) {
    Vector[] corners = new Vector[points.size()];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = at(points.get(i));
    }
    canvas.poly(corners, brush);
  }

  @Override
  public void gradient(
      Box box, Colour topLeft, Colour topRight, Colour bottomRight, Colour bottomLeft) {
    canvas.gradient(
        start(box), end(box), new Colour[] {topLeft, topRight, bottomRight, bottomLeft});
  }

  @Override
  public void image(Picture picture, Box box) {
    image(picture, new Box(0, 0, 1, 1), box, Brush.filled(white()));
  }

  @Override
  public void image(Picture picture, Box part, Box box, Brush brush) {
    // A sum such as 0.7 + 0.3 must not pass the picture's edge by rounding.
    double[] uv = {
      part.x(), part.y(), (float) (part.x() + part.width()), (float) (part.y() + part.height())
    };
    canvas.image(picture, start(box), end(box), brush.colour(), brush.rounding(), uv);
  }

  @Override
  public void image(GamePicture picture, Box box, Colour tint) {
    image(picture, box, tint, GamePicture.Fit.CONTAIN, 0);
  }

  @Override
  public void image(GamePicture picture, Box box, Colour tint, GamePicture.Fit fit, double edge) {
    canvas.gameImage(picture, start(box), end(box), tint, fit, edge, null);
  }

  @Override
  public void loadingBoard(Box box, int frame) {
    canvas.gameImage(
        GamePicture.LOADING_BOARD,
        start(box),
        end(box),
        white(),
        GamePicture.Fit.CONTAIN,
        0,
        frame);
  }

  @Override
  public void roughRect(Box box, Colour colour, int seed, double roughness) {
    canvas.roughRect(start(box), end(box), colour, seed, roughness);
  }

  @Override
  public void scribble(Box box, int seed, double roughness) {
    canvas.scribble(start(box), end(box), seed, roughness);
  }

  @Override
  public void halftone(Point topLeft, int columns, int rows, Colour colour) {
    canvas.halftone(at(topLeft), columns, rows, colour);
  }

  @Override
  public void clipped(Box box, Runnable drawing) {
    canvas.clip(start(box), end(box));
    try {
      drawing.run();
    } finally {
      canvas.endClip();
    }
  }

  @Override
  public void worldText(Vector at, String text, TextStyle style) {
    canvas.worldText(at, text, data(style));
  }

  @Override
  public void worldLine(Vector from, Vector to, Brush brush) {
    canvas.worldLine(from, to, brush);
  }

  @Override
  public void worldCircle(Vector centre, double radius, Brush brush) {
    canvas.worldCircle(centre, radius, brush);
  }

  @Override
  public void worldImage(Picture picture, Vector centre, double height, Colour tint) {
    canvas.worldImage(picture, centre, height, tint);
  }

  @Override
  public Optional<Point> toScreen(Vector at) {
    Vector seen = canvas.toScreen(at);
    return seen == null ? Optional.empty() : Optional.of(new Point(seen.x(), seen.y()));
  }

  @Override
  public void skeleton(Map<BodyPart, Colour> bones, double opacity) {
    canvas.skeleton(bones, opacity);
  }

  private static OverlayCalls.TextData data(TextStyle style) {
    return new OverlayCalls.TextData(
        new Colour(style.colour(), style.opacity()),
        style.size(),
        style.align(),
        style.font(),
        style.shadow(),
        style.wrap());
  }

  private static Colour white() {
    return Colour.of(0xFFFFFF);
  }

  private static Vector at(Point point) {
    return new Vector(point.x(), point.y(), 0);
  }

  private static Vector start(Box box) {
    return new Vector(box.x(), box.y(), 0);
  }

  private static Vector end(Box box) {
    return new Vector(box.x() + box.width(), box.y() + box.height(), 0);
  }
}
