package dev.kickturn.host.internal.calls;

import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.MenuCalls;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One plugin's menu page. */
public final class SimulatedMenu implements MenuCalls {
  private static final long BUILD_EVERY = Clock.toNanos(0.1);

  private final Guest guest;
  private final Clock clock;
  private @Nullable Consumer<Widgets> builder;
  private List<Widget> widgets = List.of();
  private long nextBuild;

  /** The player clicks the widget with this id or label or, with a value, sets it. */
  public record Gesture(String widget, @Nullable String value) {}

  public SimulatedMenu(Guest guest, Clock clock) {
    this.guest = guest;
    this.clock = clock;
  }

  @Override
  public void page(String title, Consumer<Widgets> build) {
    Arguments.checkLength("the title", title, 1, Limits.PAGE_TITLE_BYTES);
    if (builder != null) {
      throw new IllegalArgumentException("a plugin has one menu page");
    }
    builder = build;
  }

  public List<Widget> widgets() {
    return widgets;
  }

  /** Builds the page if that is due, while the menu is open. */
  public void show() {
    if (clock.nanos() >= nextBuild) {
      build(null);
    }
  }

  /** Builds the page at once, and returns whether a widget took the gesture. */
  public boolean build(@Nullable Gesture gesture) {
    Consumer<Widgets> build = builder;
    if (build == null) {
      return false;
    }
    nextBuild = clock.nanos() + BUILD_EVERY;
    PageBuild page = new PageBuild(gesture);
    guest.call("its menu page", () -> build.accept(page));
    widgets = page.finish();
    guest.meter().note(Budget.WIDGETS, widgets.size());
    return page.tookGesture();
  }
}
