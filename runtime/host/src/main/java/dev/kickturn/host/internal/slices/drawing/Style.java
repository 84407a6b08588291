package dev.kickturn.host.internal.slices.drawing;

import dev.kickturn.Colour;
import dev.kickturn.drawing.Box;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Values;
import java.util.List;

/**
 * A table of style, checked whole as the game does for every shape.
 *
 * @param colours one, or a gradient's four
 * @param size in the window's pixels, as are {@code thickness}, {@code rounding} and {@code wrap}
 * @param anchor the share of a text's width that lies before its place
 */
public record Style(
    List<Colour> colours,
    double size,
    double thickness,
    double rounding,
    boolean fill,
    double anchor,
    double wrap,
    String font,
    boolean shadow,
    List<Double> uv) {
  private static final List<String> FONTS =
      List.of("bold", "body", "heading", "title", "title_large");

  /** The scale is the window's height over 1080. */
  static Style of(Argument style, double scale) {
    Argument colour = style.field("colour").isNil() ? style.field("color") : style.field("colour");
    String align =
        style.field("align").or("left").word(List.of("left", "centre", "center", "right"));
    return new Style(
        List.of(colour(colour)),
        scale * clamp(style.field("size").or(18), Limits.MIN_TEXT_SIZE, Limits.MAX_TEXT_SIZE),
        scale * clamp(style.field("thickness").or(2), 0.5, 40),
        scale * clamp(style.field("rounding").or(0), 0, 200),
        style.field("fill").flag(),
        align.equals("left") ? 0 : align.equals("right") ? 1 : 0.5,
        scale * clamp(style.field("wrap").or(0), 0, 10_000),
        style.field("font").or("bold").word(FONTS),
        style.field("shadow").or(true).flag(),
        style.field("uv").or(List.of()).items().stream()
            .map(corner -> corner.number(0, 1))
            .toList());
  }

  /** For the shapes that take colours in place of a style. */
  static Style filled(List<Colour> colours) {
    return new Style(colours, 0, 0, 0, true, 0, 0, "", false, List.of());
  }

  /** Nil is white. */
  static Colour colour(Argument given) {
    if (!(given.value() instanceof String text)) {
      return Values.colour(Math.floor(given.or(0xFFFFFFFFL).number(0, 0xFFFFFFFFL)));
    }
    if (!text.matches("#(\\p{XDigit}{2}){3,4}")) {
      throw given.fault("must be #rrggbb, #rrggbbaa or a number, not %s", Text.quote(text));
    }
    return Values.colour(Long.parseLong((text + "ff").substring(1, 9), 16));
  }

  /** The game's fonts are not public, so a character is taken to be half as wide as it is high. */
  Box measure(String text) {
    double width = 0;
    double lines = 0;
    for (String line : text.split("\n", -1)) {
      double length = line.codePointCount(0, line.length()) * size / 2;
      width = Math.max(width, wrap > 0 ? Math.min(length, wrap) : length);
      lines += wrap > 0 ? Math.max(1, Math.ceil(length / wrap)) : 1;
    }
    return new Box(0, 0, width, lines * size);
  }

  private static double clamp(Argument number, double min, double max) {
    return Math.max(min, Math.min(max, number.finite()));
  }
}
