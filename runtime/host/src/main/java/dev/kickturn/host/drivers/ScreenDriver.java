package dev.kickturn.host.drivers;

import dev.kickturn.host.report.Widget;
import java.util.List;
import java.util.Optional;

/** The screens that plugins open. Clicks and settings reach an open one before any menu page. */
public interface ScreenDriver {
  /** The title of the one that was opened last and is still open. */
  Optional<String> title();

  /** That one's widgets, as they were last built. */
  List<Widget> widgets();

  /** Has the player close it with Esc, in the next update. */
  void escape();
}
