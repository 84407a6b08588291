package dev.kickturn;

import dev.kickturn.internal.Limits;
import java.util.List;
import java.util.OptionalInt;

/**
 * A menu page, a panel or a screen while it is being built. It keeps no state: pass each value in,
 * and keep what comes back. Use it only during the call that it was given to.
 *
 * <p>A page has at most {@value Limits#WIDGETS} widgets. An id has 1 to {@value
 * Limits#WIDGET_ID_BYTES} bytes and is unique in the page, a label at most {@value
 * Limits#LABEL_BYTES}, and other text {@value Limits#PARAGRAPH_BYTES}. Breaking a limit throws, and
 * since the page is built ten times a second, that soon stops the plugin.
 */
public interface Page {
  /** Starts a tile, which holds the widgets up to the next one. */
  void card(String title);

  /** A tile with a second line of at most 120 bytes under its title. */
  void card(String title, String subtitle);

  /** A tile that the player can fold. Returns whether it is open; build its widgets only then. */
  boolean foldingCard(String id, String title, boolean startsOpen);

  /** A row of 1 to 8 tabs, of 24 bytes each. Returns the new index, counted from 0. */
  int tabs(String id, List<String> names, int chosen);

  /** A gauge that the player cannot move. */
  void bar(String label, double value, double min, double max);

  /**
   * A row of 1 to 32 buttons, of 40 bytes each. Returns the index of one that was pressed.
   *
   * @param lit the index of the one that stands out, or -1
   */
  OptionalInt buttons(String id, List<String> labels, int lit);

  /** A number with buttons for less and more, which snaps to steps from the minimum. */
  double stepper(String id, String label, double value, double min, double max, double step);

  /**
   * A scrolling list of 1 to 200 items, of 80 bytes each. Returns the new index, counted from 0.
   *
   * @param chosen -1 while nothing is chosen, which is then returned too
   * @param rows how many show at once, from 3 to 12
   */
  int list(String id, String label, List<String> items, int chosen, int rows);

  /**
   * A field for up to 200 bytes of text. Returns the new text. The hint shows while it is empty.
   */
  String textField(String id, String label, String text, String hint);

  /** A picker for a colour. Returns the new one, with the opacity that it had. */
  Colour colour(String id, String label, Colour colour);

  /** A heading. */
  void heading(String text);

  /** Plain text. */
  void label(String text);

  /** Quieter text. */
  void note(String text);

  /** Text that stands out. */
  void warn(String text);

  /** A line across the page. */
  void separator();

  /** A label with a value of at most {@value Limits#INFO_VALUE_BYTES} bytes. */
  void info(String label, String value);

  /** A button. Returns whether it was pressed since the last build. */
  boolean button(String id, String label);

  /** As {@link #button}, in the look of the page's main action. */
  boolean primaryButton(String id, String label);

  /** A switch. Returns its new state. */
  boolean toggle(String id, String label, boolean on);

  /** A switch with an explanation. */
  boolean toggle(String id, String label, boolean on, String help);

  /**
   * A slider, whose numbers are within a million of 0. Returns its new value, which is held to the
   * range and is otherwise the very one given until the player moves it.
   */
  double slider(String id, String label, double value, double min, double max);

  /** A slider whose format has one {@code %f}, {@code %.Nf} or {@code %d}, as in {@code %.1f s}. */
  double slider(String id, String label, double value, double min, double max, String format);

  /** A list of 1 to {@value Limits#CHOICES} labels. Returns the new index, counted from 0. */
  int dropdown(String id, String label, List<String> choices, int chosen);

  /** A list with an explanation. */
  int dropdown(String id, String label, List<String> choices, int chosen, String help);
}
