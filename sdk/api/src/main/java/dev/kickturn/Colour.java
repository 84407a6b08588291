package dev.kickturn;

import dev.kickturn.internal.Limits;

/**
 * A colour on the screen. It crosses to the game as the number {@code 0xRRGGBBAA}.
 *
 * @param rgb from {@code 0x000000} to {@code 0xFFFFFF}
 * @param opacity from 0, unseen, to 1
 */
public record Colour(int rgb, double opacity) {
  /** Throws {@link IllegalArgumentException} for a part that is out of range. */
  public Colour {
    Limits.checkRange("colour", rgb, 0, 0xFFFFFF);
    Limits.checkRange("opacity", opacity, 0, 1);
  }

  /** An opaque colour, such as {@code Colour.of(0xFFCC00)}. */
  public static Colour of(int rgb) {
    return new Colour(rgb, 1);
  }

  /** This colour with another opacity. */
  public Colour withOpacity(double opacity) {
    return new Colour(rgb, opacity);
  }
}
