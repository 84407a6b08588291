package dev.kickturn;

import dev.kickturn.events.ScreenClosed;
import dev.kickturn.internal.GameScreens;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/**
 * Screens that the plugin opens over the game. Needs the {@code ui.screen} permission.
 *
 * <pre>{@code
 * @OnLoad void load(Screens screens) { screens.add("Results", page -> page.label("Well done")); }
 *
 * @OnKey("F6") void show(Screens screens) { screens.open("Results"); }
 * }</pre>
 *
 * <p>A plugin has up to four, whose titles differ and have 1 to 40 bytes. An open screen is built
 * ten times a second and takes all input from the game, until the player presses Esc.
 */
@ProvidedBy(GameScreens.class)
public interface Screens {
  /** Adds one that covers the window. */
  void add(String title, Consumer<Page> build);

  /**
   * Adds one down a side of the window, beside which the game shows.
   *
   * @param width its share of the window, from 0.2 to 0.6
   */
  void addDocked(String title, Side side, double width, Consumer<Page> build);

  /** Adds one that shows nothing and only takes the input, for what the plugin draws itself. */
  void addBlank(String title);

  /** Opens one, in place of any other of this plugin's. An unknown title throws. */
  void open(String title);

  /** Closes the one that is open, with no event. */
  void close();

  /** Adds a handler for when the player closes one with Esc. */
  void onClosed(Consumer<ScreenClosed> handler);
}
