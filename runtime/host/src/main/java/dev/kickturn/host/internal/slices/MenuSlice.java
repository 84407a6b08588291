package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.host.internal.report.BuiltWidget;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Journal;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The menu, with a page for each plugin that has one. */
@AutoService(Slice.class)
public final class MenuSlice implements Slice {
  private static final int MOST_PANELS = 8;
  private static final int PANEL_TITLE_BYTES = 40;
  private static final int PANEL_WIDGETS = 64;

  private final SortedMap<String, PluginPage> pages = new TreeMap<>();
  private final List<Gesture> gestures = new ArrayList<>();
  private boolean shown;
  private boolean takesKeys;
  private boolean reportedOpen;

  private enum MenuState {
    OPEN,
    CLOSED
  }

  /** A plugin's own page, if it has one, with its panels below. */
  private static final class PluginPage {
    final List<Surface> panels = new ArrayList<>();
    @Nullable Surface page;

    List<Surface> surfaces() {
      return Stream.concat(Stream.ofNullable(page), panels.stream()).toList();
    }

    List<Widget> widgets() {
      List<Widget> all = new ArrayList<>(page == null ? List.of() : page.widgets());
      for (Surface panel : panels) {
        all.add(BuiltWidget.of("panel", "", panel.title, ""));
        all.addAll(panel.widgets());
      }
      return all;
    }
  }

  /** As the player does: no action fires while it is open. */
  public void setOpen(boolean open) {
    shown = open;
    takesKeys = open;
  }

  /** Has the pages built from now on, and leaves the keys working. */
  public void look() {
    shown = true;
  }

  /** Clicks the widget with this id or label in the next update or, with a value, sets it. */
  public void use(String widget, @Nullable String value) {
    use(new Gesture(widget, value, null));
  }

  private void use(Gesture gesture) {
    look();
    gestures.add(gesture);
  }

  /** Each plugin's page and panels, if the player has the menu open. */
  public Optional<List<Shown>> shown() {
    return takesKeys
        ? Optional.of(surfaces().stream().map(Surface::shown).toList())
        : Optional.empty();
  }

  /** A plugin's page as it was last built. */
  public List<Widget> page(String id) {
    PluginPage page = pages.get(id);
    return page == null ? List.of() : List.copyOf(page.widgets());
  }

  boolean takesKeys() {
    return takesKeys;
  }

  @Override
  public void serve(Guest plugin) {
    plugin.functions().defineAction("menu.page", it -> addPage(plugin, it));
    plugin.functions().defineAction("menu.panel", it -> addPanel(plugin, it));
    plugin.whenStopped(() -> pages.remove(plugin.id()));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW && takesKeys != reportedOpen) {
      reportedOpen = takesKeys;
      world.journal().add(new Happenings.Did(takesKeys ? "opens the menu" : "closes the menu"));
    } else if (phase == Phase.MENUS) {
      gestures.forEach(gesture -> perform(gesture, world));
      gestures.clear();
      if (shown) {
        surfaces().forEach(Surface::buildIfDue);
      }
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        ScenarioKey.of(
            "menu",
            MenuSlice.class,
            value -> {
              boolean open = value.asChoice(MenuState.class) == MenuState.OPEN;
              return menu -> menu.setOpen(open);
            }),
        ScenarioKey.of(
            "click", List.of("in"), MenuSlice.class, event -> using(event, "click", null)),
        ScenarioKey.of(
            "set",
            List.of("to", "in"),
            MenuSlice.class,
            event -> using(event, "set", event.required("to").asText().strip())));
  }

  private static Consumer<MenuSlice> using(YamlMap event, String key, @Nullable String value) {
    String surface = event.optional("in").map(it -> it.asText().strip()).orElse(null);
    Gesture gesture = new Gesture(event.required(key).asText().strip(), value, surface);
    return menu -> menu.use(gesture);
  }

  private void addPage(Guest plugin, Arguments arguments) {
    PluginPage own = pages.computeIfAbsent(plugin.id(), first -> new PluginPage());
    if (own.page != null) {
      throw new IllegalArgumentException("a plugin has one menu page");
    }
    String title = freeTitle(own, arguments.at(0), Limits.PAGE_TITLE_BYTES);
    own.page = new Surface(plugin, "menu page", title, arguments.at(1).callback(), Limits.WIDGETS);
  }

  private void addPanel(Guest plugin, Arguments arguments) {
    PluginPage own = pages.computeIfAbsent(plugin.id(), first -> new PluginPage());
    if (own.panels.size() == MOST_PANELS) {
      throw new IllegalArgumentException("a plugin has at most " + MOST_PANELS + " panels");
    }
    String title = freeTitle(own, arguments.at(0), PANEL_TITLE_BYTES);
    own.panels.add(new Surface(plugin, "panel", title, arguments.at(1).callback(), PANEL_WIDGETS));
  }

  private static String freeTitle(PluginPage own, Argument given, int mostBytes) {
    String title = Arguments.checkLength("the title", given.text(), 1, mostBytes);
    if (own.surfaces().stream().anyMatch(it -> it.title.equals(title))) {
      throw new IllegalArgumentException(
          "the plugin has the title " + Text.quote(title) + " twice");
    }
    return title;
  }

  private List<Surface> surfaces() {
    return pages.values().stream().flatMap(it -> it.surfaces().stream()).toList();
  }

  private void perform(Gesture gesture, World world) {
    Journal journal = world.journal();
    String widget = Text.quote(gesture.widget());
    journal.add(
        new Happenings.Did(
            gesture.value() == null
                ? "clicks " + widget
                : "sets " + widget + " to " + gesture.value()));
    if (Stream.concat(world.get(ScreenSlice.class).top().stream(), surfaces().stream())
        .noneMatch(page -> page.offer(gesture))) {
      journal.add(new Happenings.Missed("no page has a widget " + widget + " that takes that"));
    }
  }
}
