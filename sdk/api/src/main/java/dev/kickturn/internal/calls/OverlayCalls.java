package dev.kickturn.internal.calls;

import dev.kickturn.Vector;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Toasts, and drawing over the game. */
@Needs(Permission.OVERLAY)
public interface OverlayCalls {
  /** The level is as for the log. Returns whether the toast is shown. */
  @HostCall("ui.toast")
  boolean toast(String text, @Nullable String level);

  @HostEvent("draw")
  void onDraw(Consumer<Canvas> handler);

  /** The screen, in pixels, during one call of a draw handler. */
  interface Canvas {
    @HostCall("size")
    Vector size();

    /** A colour is {@code #rrggbb} or {@code #rrggbbaa}; align is left, centre or right. */
    @HostCall("text")
    void text(
        Vector position,
        String text,
        @Option(name = "colour") @Nullable String colour,
        @Option(name = "size", fallback = 24) double size,
        @Option(name = "align") @Nullable String align);
  }
}
