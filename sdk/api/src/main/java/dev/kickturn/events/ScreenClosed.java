package dev.kickturn.events;

import dev.kickturn.Screens;
import dev.kickturn.internal.Event;

/** The player has closed one of the plugin's screens with Esc. Needs {@code ui.screen}. */
@Event(source = Screens.class, method = "onClosed")
public interface ScreenClosed {
  /** The title that the screen was added with. */
  String title();
}
