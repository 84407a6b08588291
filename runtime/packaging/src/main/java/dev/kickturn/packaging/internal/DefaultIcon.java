package dev.kickturn.packaging.internal;

/**
 * The icon of a plugin that has none: a board on its back wheels against a setting sun, in colours
 * chosen by the plugin's id. Each shape is a distance to its edge, negative inside. The arithmetic
 * is exact by Java's rules, so the bytes are the same everywhere.
 */
final class DefaultIcon {
  private static final Palette[] PALETTES = {
    new Palette(0x1B1446, 0xB5307A, 0xFFE066, 0xFF6B4A),
    new Palette(0x06283D, 0x13808A, 0xFFF3B0, 0xFFA14A),
    new Palette(0x14123B, 0x4B43C9, 0x9BF6FF, 0xFF7AC6),
    new Palette(0x2D0B1E, 0xC2362B, 0xFFF1C1, 0xFFB020),
    new Palette(0x0B2420, 0x1F8A56, 0xFBFFD4, 0xC9E84A),
    new Palette(0x10203F, 0x2A72C8, 0xFFF6E0, 0xFF8F70),
    new Palette(0x23103A, 0x7C35B8, 0xE8FFB7, 0x3DDBC0),
    new Palette(0x191C29, 0x586080, 0xFFD166, 0xF2545B),
  };
  private static final int INK = 0x12101F;
  private static final int PAPER = 0xFFFFFF;

  private static final double GROUND = 204;
  private static final double SUN_X = 128;
  private static final double SUN_Y = 124;
  private static final double SUN_RADIUS = 92;

  /** The board turns about its back axle, nose up. */
  private static final double TILT = 0.42;

  private static final double COS = StrictMath.cos(TILT);
  private static final double SIN = StrictMath.sin(TILT);
  private static final double WHEEL_RADIUS = 14;
  private static final double AXLE_X = 96;
  private static final double WHEELBASE = 100;
  private static final double DECK_HEIGHT = 31;

  private record Palette(int skyTop, int skyBottom, int sunTop, int sunBottom) {}

  private DefaultIcon() {}

  static byte[] of(String id) {
    Palette palette = PALETTES[Math.floorMod(id.hashCode(), PALETTES.length)];
    return Png.write(
        ThunderstoreRules.ICON_SIDE,
        (x, y) -> board(backdrop(palette, x + 0.5, y + 0.5), x + 0.5, y + 0.5));
  }

  private static int backdrop(Palette palette, double x, double y) {
    int sky = mix(palette.skyTop(), palette.skyBottom(), y / GROUND);
    double down = (y - SUN_Y + SUN_RADIUS) / (GROUND - SUN_Y + SUN_RADIUS);
    int sun = mix(palette.sunTop(), palette.sunBottom(), down);
    double disc = length(x - SUN_X, y - SUN_Y) - SUN_RADIUS;
    int glow = mix(sky, palette.sunBottom(), 0.25 - disc / 120);
    // Gaps across the sun's lower half, which widen towards the ground.
    double gap = (y - SUN_Y) / 24 - Math.abs(y % 16 - 8);
    int colour = paint(glow, sun, Math.max(disc, gap));
    return paint(colour, mix(palette.skyTop(), INK, 0.5), GROUND - y);
  }

  private static int board(int backdrop, double x, double y) {
    double right = x - AXLE_X;
    double up = GROUND - WHEEL_RADIUS - y;
    // Both ends are alike, so `out` runs from the board's middle to either one.
    double out = Math.abs(right * COS + up * SIN - WHEELBASE / 2) - WHEELBASE / 2;
    double above = up * COS - right * SIN;

    double flat = stroke(out, above - DECK_HEIGHT, -WHEELBASE, 0, 14, 0);
    double kick = stroke(out, above - DECK_HEIGHT, 14, 0, 42, 11);
    double truck = stroke(out, above, 0, 0, -5, DECK_HEIGHT - 6) - 4.5;
    double plate = stroke(out, above - DECK_HEIGHT + 7, -13, 0, 4, 0) - 3;
    double fromAxle = length(out, above);
    double body = Math.min(Math.min(flat, kick) - 6, Math.min(truck, plate));
    double outline = Math.min(body, fromAxle - WHEEL_RADIUS);

    int colour = paint(backdrop, INK, outline - 2);
    colour = paint(colour, PAPER, fromAxle - WHEEL_RADIUS + 3);
    return paint(colour, INK, fromAxle - 4.5);
  }

  /** The distance from a point to the line between two others. */
  private static double stroke(double x, double y, double x1, double y1, double x2, double y2) {
    double dx = x2 - x1;
    double dy = y2 - y1;
    double along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy));
    return length(x - x1 - along * dx, y - y1 - along * dy);
  }

  private static double length(double x, double y) {
    return StrictMath.sqrt(x * x + y * y);
  }

  /** Covers a pixel as far as it lies inside a shape, which smooths the edge. */
  private static int paint(int under, int colour, double distance) {
    return mix(under, colour, 0.5 - distance);
  }

  private static int mix(int from, int to, double amount) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 0xFF;
      int end = (to >> shift) & 0xFF;
      mixed |= (int) Math.round(start + (end - start) * clamp(amount)) << shift;
    }
    return mixed;
  }

  private static double clamp(double value) {
    return Math.max(0, Math.min(1, value));
  }
}
