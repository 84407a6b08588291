package dev.kickturn.host.internal.slices;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.drivers.ScreenDriver;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plugins' screens. An open one has all the input. */
@AutoService(Slice.class)
public final class ScreenSlice implements Slice, ScreenDriver {
  private static final int MOST_SCREENS = 4;
  private static final int TITLE_BYTES = 40;

  private final List<Surface> open = new ArrayList<>();
  private final Map<Surface, Layout> layouts = new HashMap<>();
  private boolean escaping;

  private enum WayOut {
    ESCAPE
  }

  /**
   * Where a screen lies.
   *
   * @param dock {@code left}, {@code right}, or empty for the whole window
   * @param width a docked screen's share of the window
   * @param panel false if the plugin draws all of it
   */
  public record Layout(String dock, double width, boolean panel) {}

  /** The screen that has the input. */
  public record Top(Shown shown, Layout layout) {}

  public Optional<Top> shown() {
    return top().map(it -> new Top(it.shown(), requireNonNull(layouts.get(it))));
  }

  @Override
  public Optional<String> title() {
    return top().map(it -> it.title);
  }

  @Override
  public List<Widget> widgets() {
    return top().map(Surface::widgets).orElse(List.of());
  }

  @Override
  public void escape() {
    escaping = true;
  }

  Optional<Surface> top() {
    return open.isEmpty() ? Optional.empty() : Optional.of(open.get(open.size() - 1));
  }

  boolean isOpenFor(Guest plugin) {
    return open.stream().anyMatch(it -> it.owner.equals(plugin));
  }

  @Override
  public void serve(Guest plugin) {
    Map<String, Surface> screens = new HashMap<>();
    Functions functions = plugin.functions();
    functions.defineAction("ui.screen", it -> add(plugin, screens, it));
    functions.defineAction("ui.open", it -> open(screens, it.at(0).text()));
    functions.defineAction("ui.close", it -> close(plugin));
    plugin.whenStopped(() -> close(plugin));
    plugin.whenStopped(() -> screens.values().forEach(layouts::remove));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.WATCH && escaping) {
      escaping = false;
      top()
          .ifPresentOrElse(
              this::closeByPlayer,
              () -> world.journal().add(new Happenings.Missed("no screen is open")));
    } else if (phase == Phase.MENUS) {
      List.copyOf(open).forEach(Surface::buildIfDue);
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        ScenarioKey.of(
            "screen",
            ScreenSlice.class,
            value -> {
              value.asChoice(WayOut.class);
              return ScreenSlice::escape;
            }));
  }

  private void add(Guest plugin, Map<String, Surface> screens, Arguments arguments) {
    String title = Arguments.checkLength("the title", arguments.at(0).text(), 1, TITLE_BYTES);
    Argument options = arguments.at(2);
    Layout layout =
        new Layout(
            options.field("dock").given().map(it -> it.word(List.of("left", "right"))).orElse(""),
            options.field("width").or(0.3).number(0.2, 0.6),
            options.field("panel").or(true).flag());
    if (!layout.dock().isEmpty() && !layout.panel()) {
      throw options.fault("has a dock, which needs a panel");
    }
    if (screens.size() == MOST_SCREENS || screens.containsKey(title)) {
      throw new IllegalArgumentException(
          "a plugin has at most " + MOST_SCREENS + " screens, each with a title of its own");
    }
    Surface screen =
        new Surface(plugin, "screen", title, arguments.at(1).callback(), Limits.WIDGETS);
    screens.put(title, screen);
    layouts.put(screen, layout);
  }

  private void open(Map<String, Surface> screens, String title) {
    Surface screen = screens.get(title);
    if (screen == null) {
      throw new IllegalArgumentException(
          "the plugin has no screen "
              + Text.quote(title)
              + "."
              + Spelling.didYouMean(title, screens.keySet()));
    }
    if (!open.contains(screen)) {
      close(screen.owner);
      open.add(screen);
      screen.owner.did("opens the screen " + Text.quote(title));
    }
  }

  private void close(Guest plugin) {
    open.removeIf(it -> it.owner.equals(plugin));
  }

  private void closeByPlayer(Surface screen) {
    open.remove(screen);
    World world = screen.owner.world();
    world.journal().add(new Happenings.Did("closes the screen " + Text.quote(screen.title)));
    world.later("screen_closed", () -> screen.owner.fire("screen_closed", screen.title));
  }
}
