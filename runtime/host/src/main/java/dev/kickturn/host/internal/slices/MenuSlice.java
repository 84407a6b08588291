package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Journal;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Callback;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The menu, with a page for each plugin that has one. */
@AutoService(Slice.class)
public final class MenuSlice implements Slice {
  private static final long BUILD_EVERY = Clock.toNanos(0.1);

  private final SortedMap<String, PluginPage> pages = new TreeMap<>();
  private final List<PageBuild.Gesture> gestures = new ArrayList<>();
  private boolean shown;
  private boolean takesKeys;

  private enum MenuState {
    OPEN,
    CLOSED
  }

  private static final class PluginPage {
    final Guest owner;
    final Callback builder;
    final PageBuild build = new PageBuild();
    List<Widget> widgets = List.of();
    long nextBuild;

    PluginPage(Guest owner, Callback builder) {
      this.owner = owner;
      this.builder = builder;
    }

    /** Returns whether a widget took the gesture. */
    boolean build(PageBuild.@Nullable Gesture gesture) {
      nextBuild = owner.world().clock().nanos() + BUILD_EVERY;
      build.start(gesture);
      owner.call("its menu page", builder, build.ui());
      widgets = build.finish();
      owner.meter().note(Budget.WIDGETS, widgets.size());
      return build.tookGesture();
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
    look();
    gestures.add(new PageBuild.Gesture(widget, value));
  }

  /** A plugin's page as it was last built. */
  public List<Widget> page(String id) {
    PluginPage page = pages.get(id);
    return page == null ? List.of() : page.widgets;
  }

  boolean takesKeys() {
    return takesKeys;
  }

  @Override
  public void serve(Guest plugin) {
    plugin.functions().defineAction("menu.page", it -> addPage(plugin, it));
    plugin.whenStopped(() -> pages.remove(plugin.id()));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.MENUS) {
      gestures.forEach(gesture -> perform(gesture, world.journal()));
      gestures.clear();
      for (PluginPage page : shown ? List.copyOf(pages.values()) : List.<PluginPage>of()) {
        if (world.clock().nanos() >= page.nextBuild) {
          page.build(null);
        }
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
        ScenarioKey.of("click", MenuSlice.class, value -> using(value, null)),
        ScenarioKey.of(
            "set",
            List.of("to"),
            MenuSlice.class,
            event -> using(event.required("set"), event.required("to").asText().strip())));
  }

  private static Consumer<MenuSlice> using(YamlValue widget, @Nullable String value) {
    String name = widget.asText().strip();
    return menu -> menu.use(name, value);
  }

  private void addPage(Guest plugin, Arguments arguments) {
    Arguments.checkLength("the title", arguments.at(0).text(), 1, Limits.PAGE_TITLE_BYTES);
    if (pages.putIfAbsent(plugin.id(), new PluginPage(plugin, arguments.at(1).callback()))
        != null) {
      throw new IllegalArgumentException("a plugin has one menu page");
    }
  }

  private void perform(PageBuild.Gesture gesture, Journal journal) {
    String widget = Text.quote(gesture.widget());
    journal.add(
        new Happenings.Did(
            gesture.value() == null
                ? "clicks " + widget
                : "sets " + widget + " to " + gesture.value()));
    if (List.copyOf(pages.values()).stream().noneMatch(page -> page.build(gesture))) {
      journal.add(new Happenings.Missed("no page has a widget " + widget + " that takes that"));
    }
  }
}
