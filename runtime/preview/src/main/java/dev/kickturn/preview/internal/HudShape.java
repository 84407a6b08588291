package dev.kickturn.preview.internal;

import dev.kickturn.Colour;
import dev.kickturn.drawing.Box;
import dev.kickturn.engine.Vector3;
import dev.kickturn.host.internal.slices.drawing.Shape;
import dev.kickturn.host.internal.slices.drawing.Style;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shape of a plugin's HUD, for the page. Lengths are in the pixels of the game's window.
 *
 * @param box left, top, width and height, as is the clip
 * @param places in the world, from the ground under the skater; none for a shape on the screen
 */
record HudShape(
    String plugin,
    String kind,
    List<Double> box,
    @Nullable List<Double> clip,
    List<List<Double>> points,
    List<List<Double>> places,
    double metres,
    String content,
    List<String> colours,
    boolean filled,
    double size,
    double thickness,
    double rounding,
    double anchor,
    double wrap,
    String font,
    boolean shadow,
    List<Double> uv) {

  static HudShape of(Shape shape, Vector3 ground) {
    Style style = shape.style();
    return new HudShape(
        shape.plugin(),
        shape.kind(),
        box(shape.whole()),
        shape.bounds().equals(shape.whole()) ? null : box(shape.bounds()),
        shape.points().stream().map(it -> List.of(pixels(it.x()), pixels(it.y()))).toList(),
        shape.anchors().places().stream().map(it -> Sights.millimetres(it.minus(ground))).toList(),
        shape.anchors().metres(),
        shape.content(),
        style.colours().stream().map(HudShape::css).toList(),
        shape.filled(),
        pixels(shape.size()),
        style.thickness(),
        style.rounding(),
        style.anchor(),
        style.wrap(),
        style.font(),
        style.shadow(),
        style.uv());
  }

  private static List<Double> box(Box box) {
    return List.of(pixels(box.x()), pixels(box.y()), pixels(box.width()), pixels(box.height()));
  }

  private static double pixels(double length) {
    return Math.rint(length * 10) / 10;
  }

  private static String css(Colour colour) {
    return "#%06x%02x".formatted(colour.rgb(), Math.round(colour.opacity() * 255));
  }
}
