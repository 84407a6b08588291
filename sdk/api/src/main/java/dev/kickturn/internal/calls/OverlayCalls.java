package dev.kickturn.internal.calls;

import dev.kickturn.Colour;
import dev.kickturn.Outcome;
import dev.kickturn.TextStyle;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.Option;
import dev.kickturn.drawing.Brush;
import dev.kickturn.drawing.GamePicture;
import dev.kickturn.drawing.Picture;
import dev.kickturn.skater.BodyPart;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Toasts, and drawing over the game. */
@GameApi(permission = "overlay", inEveryBuild = true)
public interface OverlayCalls {
  /** The level is as for the log. Returns whether the toast is shown. */
  @GameCall("ui.toast")
  boolean toast(String text, @Nullable String level);

  @GameEvent("draw")
  void onDraw(Consumer<Canvas> handler);

  @GameCall("skater.xray")
  Outcome xray(boolean on);

  record TextData(
      Colour colour,
      double size,
      TextStyle.Align align,
      TextStyle.Font font,
      boolean shadow,
      double wrap) {}

  /** The screen, in pixels, during one call of a draw handler. */
  interface Canvas {
    @GameCall("size")
    Vector size();

    @GameCall("text")
    void text(Vector position, String text, TextData style);

    @GameCall("measure")
    Vector measure(String text, TextData style);

    @GameCall("rect")
    void rect(Vector from, Vector to, Brush style);

    @GameCall("line")
    void line(Vector from, Vector to, Brush style);

    @GameCall("circle")
    void circle(Vector centre, double radius, Brush style);

    @GameCall("poly")
    void poly(Vector[] points, Brush style);

    @GameCall("gradient")
    void gradient(Vector from, Vector to, Colour[] corners);

    @GameCall("image")
    void image(
        Picture picture,
        Vector from,
        Vector to,
        @Option Colour colour,
        @Option double rounding,
        @Option double[] uv);

    @GameCall("game_image")
    void gameImage(
        GamePicture picture,
        Vector from,
        Vector to,
        @Option Colour colour,
        @Option GamePicture.Fit fit,
        @Option double edge,
        @Option @Nullable Integer frame);

    @GameCall("rough_rect")
    void roughRect(
        Vector from, Vector to, @Option Colour colour, @Option int seed, @Option double scale);

    @GameCall("scribble")
    void scribble(Vector from, Vector to, @Option int seed, @Option double scale);

    @GameCall("halftone")
    void halftone(Vector from, int columns, int rows, @Option Colour colour);

    @GameCall("clip")
    void clip(Vector from, Vector to);

    @GameCall("clip")
    void endClip();

    @GameCall("world_text")
    void worldText(Vector position, String text, TextData style);

    @GameCall("world_line")
    void worldLine(Vector from, Vector to, Brush style);

    @GameCall("world_circle")
    void worldCircle(Vector centre, double radius, Brush style);

    @GameCall("world_image")
    void worldImage(Picture picture, Vector centre, double height, @Option Colour colour);

    @GameCall("world_to_screen")
    @Nullable Vector toScreen(Vector position);

    @GameCall("skeleton")
    void skeleton(Map<BodyPart, Colour> bones, double opacity);
  }
}
