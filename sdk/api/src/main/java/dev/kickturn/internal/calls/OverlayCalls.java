package dev.kickturn.internal.calls;

import dev.kickturn.Colour;
import dev.kickturn.TextStyle;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.Option;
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

  /** The screen, in pixels, during one call of a draw handler. */
  interface Canvas {
    @GameCall("size")
    Vector size();

    @GameCall("text")
    void text(
        Vector position,
        String text,
        @Option Colour colour,
        @Option double size,
        @Option TextStyle.Align align);
  }
}
