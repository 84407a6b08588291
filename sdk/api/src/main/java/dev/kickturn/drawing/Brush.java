package dev.kickturn.drawing;

import dev.kickturn.Colour;

/**
 * How a shape is painted. Its lengths are in pixels of a screen that is 1080 high, and the game
 * scales them to the window.
 *
 * @param thickness of a line or an outline, from 0.5 to 40
 * @param rounding the radius of a rectangle's corners, from 0 to 200
 */
public record Brush(Colour colour, boolean fill, double thickness, double rounding) {
  /** Fills a shape. */
  public static Brush filled(Colour colour) {
    return new Brush(colour, true, 2, 0);
  }

  /** Draws a line, or a shape's outline. */
  public static Brush stroke(Colour colour, double thickness) {
    return new Brush(colour, false, thickness, 0);
  }

  /** This brush with round corners. */
  public Brush rounded(double radius) {
    return new Brush(colour, fill, thickness, radius);
  }
}
