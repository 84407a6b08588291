package dev.kickturn.host.internal.slices.drawing;

import com.google.auto.service.AutoService;
import dev.kickturn.drawing.Point;
import dev.kickturn.host.drivers.OverlayDriver;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.slices.LogSlice;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Askers;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.SlidingWindow;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.DrawnShape;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Toasts, and the screen that plugins draw on. */
@AutoService(Slice.class)
public final class OverlaySlice implements Slice, OverlayDriver {
  /** A flood of toasts is counted up to here. */
  private static final int MOST_COUNTED = 1000;

  private final List<Shape> shapes = new ArrayList<>();
  private final List<Toast> toasts = new ArrayList<>();
  private final Map<String, String> pictures = new TreeMap<>();
  private final Askers skeleton = new Askers();
  private int width = 1920;
  private int height = 1080;

  /** One that shows. How long the game shows it is not known, so it stays while it counts. */
  public record Toast(String plugin, String level, String text, long sinceNanos) {}

  @Override
  public List<DrawnShape> shapes() {
    return List.copyOf(shapes);
  }

  @Override
  public List<DrawnShape> shapesAt(double x, double y) {
    return List.copyOf(shapes.stream().filter(it -> it.covers(new Point(x, y))).toList());
  }

  @Override
  public void resize(int width, int height) {
    this.width = (int) Limits.checkRange("the window's width", width, 1, 16_384);
    this.height = (int) Limits.checkRange("the window's height", height, 1, 16_384);
  }

  @Override
  public void serve(Guest plugin) {
    Clock clock = plugin.world().clock();
    SlidingWindow shown = new SlidingWindow(clock, Limits.TOASTS, Limits.TOAST_SECONDS);
    SlidingWindow asked = new SlidingWindow(clock, MOST_COUNTED, Limits.TOAST_SECONDS);
    plugin.functions().define("ui.toast", it -> toast(plugin, shown, asked, it));
    plugin.functions().define("skater.xray", it -> skeleton.set(plugin, it.at(0).flag()));
    Canvas canvas = new Canvas(plugin, this);
    List<String> shownTexts = new ArrayList<>();
    plugin.during(Phase.DRAW, () -> draw(plugin, canvas, shownTexts));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.DRAW) {
      shapes.clear();
      toasts.removeIf(it -> world.clock().secondsSince(it.sinceNanos()) >= Limits.TOAST_SECONDS);
    }
  }

  public List<Shape> drawn() {
    return List.copyOf(shapes);
  }

  public List<Toast> toasts() {
    return List.copyOf(toasts);
  }

  /** In Base64, the file of each picture that has been drawn, by {@code plugin/path}. */
  public Map<String, String> pictures() {
    return Collections.unmodifiableMap(pictures);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  void keepPicture(String name, byte[] file) {
    pictures.put(name, Base64.getEncoder().encodeToString(file));
  }

  boolean hasSkeleton() {
    return skeleton.any();
  }

  private void draw(Guest plugin, Canvas canvas, List<String> shownTexts) {
    if (!plugin.hears("draw")) {
      return;
    }
    Frame frame = canvas.draw();
    shapes.addAll(frame.shapes());
    List<String> texts = frame.texts();
    if (!texts.equals(shownTexts)) {
      shownTexts.clear();
      shownTexts.addAll(texts);
      plugin.report(new Happenings.HudChanged(plugin.id(), texts));
    }
  }

  private boolean toast(
      Guest plugin, SlidingWindow shown, SlidingWindow asked, Arguments arguments) {
    String text = Arguments.checkLength("the toast", arguments.at(0).text(), 0, Limits.TOAST_BYTES);
    String level = LogSlice.level(arguments.at(1));
    asked.admit();
    plugin.meter().note(Budget.TOASTS, asked.count());
    boolean admitted = shown.admit();
    if (admitted) {
      toasts.add(new Toast(plugin.id(), level, text, plugin.world().clock().nanos()));
    }
    plugin.report(
        admitted
            ? new Happenings.Toasted(plugin.id(), text)
            : new Happenings.Refused(
                plugin.id(),
                "ui.toast",
                List.of(text),
                "more than " + Limits.TOASTS + " in " + Limits.TOAST_SECONDS + " seconds"));
    return admitted;
  }
}
