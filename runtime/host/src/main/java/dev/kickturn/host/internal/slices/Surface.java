package dev.kickturn.host.internal.slices;

import dev.kickturn.host.internal.report.BuiltWidget;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.link.Callback;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page, a panel or a screen: a plugin's function that builds widgets ten times a second. */
final class Surface {
  private static final long BUILD_EVERY = Clock.toNanos(0.1);

  final Guest owner;
  final String title;
  private final String kind;
  private final Callback builder;
  private final PageBuild build;
  private List<BuiltWidget> widgets = List.of();
  private long nextBuild;

  Surface(Guest owner, String kind, String title, Callback builder, int mostWidgets) {
    this.owner = owner;
    this.kind = kind;
    this.title = title;
    this.builder = builder;
    build = new PageBuild(mostWidgets);
  }

  List<Widget> widgets() {
    return List.copyOf(widgets);
  }

  Shown shown() {
    return new Shown(owner.id(), kind.replace("menu ", ""), title, widgets);
  }

  /** Returns whether a widget took it. */
  boolean offer(Gesture gesture) {
    return (gesture.surface() == null || gesture.surface().equalsIgnoreCase(title.strip()))
        && build(gesture);
  }

  void buildIfDue() {
    if (owner.world().clock().nanos() >= nextBuild) {
      build(null);
    }
  }

  private boolean build(@Nullable Gesture gesture) {
    nextBuild = owner.world().clock().nanos() + BUILD_EVERY;
    build.start(gesture);
    owner.call("its " + kind, builder, build.ui());
    widgets = build.finish();
    owner.meter().note(Budget.WIDGETS, widgets.size());
    return build.tookGesture();
  }
}
