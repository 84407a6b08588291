package dev.kickturn;

import dev.kickturn.internal.Limits;
import java.util.Objects;

/** How text on the screen looks. Styles are immutable, so they can be constants. */
public final class TextStyle {
  /** White, of size 24, starting at its position. */
  public static final TextStyle DEFAULT =
      new TextStyle(0xFFFFFF, 1, 24, Align.LEFT, Font.BOLD, true, 0);

  private final int rgb;
  private final double opacity;
  private final double size;
  private final Align align;
  private final Font font;
  private final boolean shadow;
  private final double wrap;

  /** The faces of the game's menus. */
  public enum Font {
    BOLD,
    BODY,
    HEADING,
    TITLE,
    /** Brushed, for large sizes. */
    TITLE_LARGE
  }

  /** Which part of a text lies at its position. */
  public enum Align {
    /** Its start. */
    LEFT,
    /** Its middle. */
    CENTRE,
    /** Its end. */
    RIGHT
  }

  private TextStyle(
      int rgb, double opacity, double size, Align align, Font font, boolean shadow, double wrap) {
    this.rgb = rgb;
    this.opacity = opacity;
    this.size = size;
    this.align = align;
    this.font = font;
    this.shadow = shadow;
    this.wrap = wrap;
  }

  /** This style in a colour from {@code 0x000000} to {@code 0xFFFFFF}. */
  public TextStyle withColour(int rgb) {
    Limits.checkRange("colour", rgb, 0, 0xFFFFFF);
    return new TextStyle(rgb, opacity, size, align, font, shadow, wrap);
  }

  /** This style with an opacity from 0, unseen, to 1. */
  public TextStyle withOpacity(double opacity) {
    return new TextStyle(
        rgb, Limits.checkRange("opacity", opacity, 0, 1), size, align, font, shadow, wrap);
  }

  /**
   * This style at a height from 4 to 400, in pixels of a screen that is 1080 high. The game scales
   * it to the window, whereas places are the window's own pixels. The oldest builds stop at 200.
   */
  public TextStyle withSize(double pixels) {
    return new TextStyle(rgb, opacity, Limits.checkTextSize(pixels), align, font, shadow, wrap);
  }

  /** This style with another alignment. */
  public TextStyle withAlign(Align align) {
    return new TextStyle(
        rgb, opacity, size, Objects.requireNonNull(align, "align"), font, shadow, wrap);
  }

  /** This style in another face. */
  public TextStyle withFont(Font font) {
    return new TextStyle(
        rgb, opacity, size, align, Objects.requireNonNull(font, "font"), shadow, wrap);
  }

  /** This style with or without the dark shadow that text has by default. */
  public TextStyle withShadow(boolean shadow) {
    return new TextStyle(rgb, opacity, size, align, font, shadow, wrap);
  }

  /** This style with lines of at most this width, which scales as the size does; 0 is one line. */
  public TextStyle withWrap(double pixels) {
    return new TextStyle(
        rgb, opacity, size, align, font, shadow, Limits.checkRange("wrap", pixels, 0, 10_000));
  }

  /** Its face. */
  public Font font() {
    return font;
  }

  /** Whether it has a dark shadow. */
  public boolean shadow() {
    return shadow;
  }

  /** The width at which it wraps, or 0. */
  public double wrap() {
    return wrap;
  }

  /** The colour as {@code 0xRRGGBB}. */
  public int colour() {
    return rgb;
  }

  /** From 0 to 1. */
  public double opacity() {
    return opacity;
  }

  /** In pixels of a screen that is 1080 high. */
  public double size() {
    return size;
  }

  /** Which part of a text lies at its position. */
  public Align align() {
    return align;
  }
}
