package dev.kickturn.host.internal.calls;

import dev.kickturn.Vector;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Handlers;
import dev.kickturn.host.internal.base.SlidingWindow;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.OverlayCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One plugin's toasts, and the text that it draws on a screen of 1920 by 1080. */
public final class SimulatedOverlay implements OverlayCalls {
  private static final Vector SCREEN = new Vector(1920, 1080, 0);

  private final Guest guest;
  private final SlidingWindow toasts;
  private final Handlers<Consumer<Canvas>> handlers;
  private List<String> shown = List.of();

  public SimulatedOverlay(Guest guest, Clock clock) {
    this.guest = guest;
    toasts = new SlidingWindow(clock, Limits.TOASTS, Limits.TOAST_SECONDS);
    handlers = new Handlers<>(guest, "draw");
  }

  @Override
  public boolean toast(String text, @Nullable String level) {
    Arguments.checkLength("the toast", text, 0, Limits.TOAST_BYTES);
    SimulatedLog.checkLevel(level);
    boolean admitted = toasts.admit();
    guest.meter().note(Budget.TOASTS, toasts.count());
    guest.report(
        admitted
            ? new Happenings.Toasted(guest.id(), text)
            : new Happenings.Refused(
                guest.id(),
                "ui.toast",
                "more than " + Limits.TOASTS + " in " + Limits.TOAST_SECONDS + " seconds"));
    return admitted;
  }

  @Override
  public void onDraw(Consumer<Canvas> handler) {
    handlers.add(handler);
  }

  public void draw() {
    List<String> texts = new ArrayList<>();
    handlers.fire(
        handler -> {
          Screen screen = new Screen(texts);
          try {
            handler.accept(screen);
          } finally {
            screen.over = true;
          }
        });
    if (!texts.equals(shown)) {
      shown = List.copyOf(texts);
      guest.report(new Happenings.HudChanged(guest.id(), shown));
    }
  }

  private static final class Screen implements Canvas {
    private final List<String> texts;
    private boolean over;

    Screen(List<String> texts) {
      this.texts = texts;
    }

    @Override
    public Vector size() {
      return SCREEN;
    }

    @Override
    public void text(
        Vector position,
        String text,
        @Nullable String colour,
        double size,
        @Nullable String align) {
      if (over) {
        throw new IllegalArgumentException("the screen can be drawn on only inside a draw handler");
      }
      if (colour != null && !colour.matches("#(\\p{XDigit}{2}){3,4}")) {
        throw new IllegalArgumentException(
            "the colour must be #rrggbb or #rrggbbaa, not " + Text.quote(colour));
      }
      Limits.checkTextSize(size);
      texts.add(Arguments.checkLength("the text", text, 0, Limits.HUD_TEXT_BYTES));
    }
  }
}
