package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.Vector;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.SimulatedObject;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.SlidingWindow;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Toasts, and the text that plugins draw on a screen of 1920 by 1080. */
@AutoService(Slice.class)
public final class OverlaySlice implements Slice {
  private static final Vector SCREEN = new Vector(1920, 1080, 0);
  private static final double SCREEN_REACH = 1e6;
  private static final int MOST_SHAPES = 4000;

  @Override
  public void serve(Guest plugin) {
    SlidingWindow toasts =
        new SlidingWindow(plugin.world().clock(), Limits.TOASTS, Limits.TOAST_SECONDS);
    plugin.functions().define("ui.toast", it -> toast(plugin, toasts, it));
    plugin.during(Phase.DRAW, new Canvas(plugin)::draw);
  }

  private static boolean toast(Guest plugin, SlidingWindow toasts, Arguments arguments) {
    String text = Arguments.checkLength("the toast", arguments.at(0).text(), 0, Limits.TOAST_BYTES);
    LogSlice.level(arguments.at(1));
    boolean admitted = toasts.admit();
    plugin.meter().note(Budget.TOASTS, toasts.count());
    plugin.report(
        admitted
            ? new Happenings.Toasted(plugin.id(), text)
            : new Happenings.Refused(
                plugin.id(),
                "ui.toast",
                "more than " + Limits.TOASTS + " in " + Limits.TOAST_SECONDS + " seconds"));
    return admitted;
  }

  private static final class Canvas {
    private final Guest plugin;
    private final SimulatedObject handle = new SimulatedObject();
    private List<String> shown = List.of();
    private @Nullable List<String> drawing;

    Canvas(Guest plugin) {
      this.plugin = plugin;
      handle.define("size", it -> SCREEN);
      handle.defineAction("text", this::text);
    }

    void draw() {
      List<String> texts = new ArrayList<>();
      drawing = texts;
      plugin.fire("draw", handle);
      drawing = null;
      if (!texts.equals(shown)) {
        shown = List.copyOf(texts);
        plugin.report(new Happenings.HudChanged(plugin.id(), shown));
      }
    }

    private void text(Arguments arguments) {
      if (drawing == null) {
        throw new IllegalArgumentException("the screen can be drawn on only inside a draw handler");
      }
      arguments.at(0).vector(SCREEN_REACH);
      String text =
          Arguments.checkLength("the text", arguments.at(1).text(), 0, Limits.HUD_TEXT_BYTES);
      Argument style = arguments.at(2);
      checkColour(style.field("colour"));
      checkColour(style.field("color"));
      style.field("size").or(0).number();
      style.field("align").or("left").word(List.of("left", "centre", "center", "right"));
      if (drawing.size() < MOST_SHAPES) {
        drawing.add(text);
      }
    }

    private static void checkColour(Argument colour) {
      if (!(colour.value() instanceof String text)) {
        colour.or(0).number(0, 0xFFFFFFFFL);
      } else if (!text.matches("#(\\p{XDigit}{2}){3,4}")) {
        throw colour.fault("must be #rrggbb, #rrggbbaa or a number, not %s", Text.quote(text));
      }
    }
  }
}
