package dev.kickturn.dsl;

import dev.kickturn.Storage;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.dsl.GameSettings;
import java.util.List;

/**
 * Settings that are declared once, and then stored, shown on the menu page in the order declared,
 * and read as typed values. Needs {@code storage} and {@code menu}.
 *
 * <pre>{@code
 * Toggle spins = settings.toggle("spins", "Body spins", true);
 * Setting<Double> speed = settings.slider("speed", "Speed", 1, 0.5, 2);
 * }</pre>
 *
 * <p>An id has 1 to {@value Limits#WIDGET_ID_BYTES} bytes and is the setting's key in {@link
 * Storage}, so changing it loses players' values. A label has at most {@value Limits#LABEL_BYTES}.
 * A bad declaration throws {@link IllegalArgumentException} at once. A stored value that does not
 * fit the declaration is read as the nearest or the initial one, and is kept until the player
 * changes it.
 */
@ProvidedBy(GameSettings.class)
public interface Settings {
  /** Puts a heading above the settings that follow. */
  void heading(String text);

  /** Puts an explanation below the setting before. */
  void note(String text);

  /** A switch. */
  Toggle toggle(String id, String label, boolean initial);

  /** A number from {@code min} to {@code max}, shown with two decimals. */
  Setting<Double> slider(String id, String label, double initial, double min, double max);

  /** A number whose format has one {@code %f}, {@code %.Nf} or {@code %d}, as in {@code %.1f s}. */
  Setting<Double> slider(
      String id, String label, double initial, double min, double max, String format);

  /** A whole number from {@code min} to {@code max}. */
  Setting<Integer> wholeSlider(String id, String label, int initial, int min, int max);

  /**
   * One of 1 to {@value Limits#CHOICES} values, such as an enum's. Each is shown and stored as its
   * {@code toString()}, or for an enum stored as its name, so choices may be added and reordered.
   */
  <T> Setting<T> choice(String id, String label, T initial, List<? extends T> choices);
}
