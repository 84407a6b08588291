package dev.kickturn.dsl;

import dev.kickturn.Menu;
import dev.kickturn.Storage;
import dev.kickturn.internal.Helper;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.Utf8;
import java.util.ArrayList;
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
 * A bad declaration throws at once. A stored value that does not fit the declaration is read as the
 * nearest or the initial one, and is kept until the player changes it.
 */
@Helper
public final class Settings {
  private final Storage storage;
  private final Menu menu;
  private final List<String> ids = new ArrayList<>();

  /** Generated code calls this. */
  public Settings(Storage storage, Menu menu) {
    this.storage = storage;
    this.menu = menu;
  }

  /** Puts a heading above the settings that follow. */
  public void heading(String text) {
    Utf8.check("the heading", text, 0, Limits.PARAGRAPH_BYTES);
    menu.section(page -> page.heading(text));
  }

  /** Puts an explanation below the setting before. */
  public void note(String text) {
    Utf8.check("the note", text, 0, Limits.PARAGRAPH_BYTES);
    menu.section(page -> page.note(text));
  }

  /** A switch. */
  public Toggle toggle(String id, String label, boolean initial) {
    declare(id, label);
    Toggle toggle =
        new Toggle(
            storage.getFlag(id, initial),
            on -> {
              storage.set(id, on);
              return on;
            });
    menu.section(page -> toggle.set(page.toggle(id, label, toggle.get())));
    return toggle;
  }

  /** A number from {@code min} to {@code max}, shown with two decimals. */
  public Setting<Double> slider(String id, String label, double initial, double min, double max) {
    return slider(id, label, initial, min, max, "%.2f");
  }

  /** A number whose format has one {@code %f}, {@code %.Nf} or {@code %d}, as in {@code %.1f s}. */
  public Setting<Double> slider(
      String id, String label, double initial, double min, double max, String format) {
    Limits.checkSlider(min, max, format);
    Limits.checkRange(id, initial, min, max);
    declare(id, label);
    Setting<Double> slider =
        new Setting<>(
            Math.max(min, Math.min(max, storage.getNumber(id, initial))),
            wanted -> {
              double kept = Math.max(min, Math.min(max, wanted));
              storage.set(id, kept);
              return kept;
            });
    menu.section(page -> slider.set(page.slider(id, label, slider.get(), min, max, format)));
    return slider;
  }

  /** A whole number from {@code min} to {@code max}. */
  public Setting<Integer> wholeSlider(String id, String label, int initial, int min, int max) {
    Limits.checkSlider(min, max, "%d");
    Limits.checkRange(id, initial, min, max);
    declare(id, label);
    Setting<Integer> slider =
        new Setting<>(
            nearestWhole(storage.getNumber(id, initial), min, max),
            wanted -> {
              int kept = nearestWhole(wanted, min, max);
              storage.set(id, kept);
              return kept;
            });
    menu.section(
        page ->
            slider.set(
                nearestWhole(page.slider(id, label, slider.get(), min, max, "%d"), min, max)));
    return slider;
  }

  /**
   * One of 1 to {@value Limits#CHOICES} values, such as an enum's. Each is shown and stored as its
   * {@code toString()}, or for an enum stored as its name, so choices may be added and reordered.
   */
  public <T> Setting<T> choice(String id, String label, T initial, List<? extends T> choices) {
    Limits.checkRange("the number of choices", choices.size(), 1, Limits.CHOICES);
    List<T> values = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    for (T value : choices) {
      for (T earlier : values) {
        if (keyOf(earlier).equals(keyOf(value))) {
          throw new IllegalArgumentException(id + " has two choices named " + keyOf(value));
        }
      }
      values.add(value);
      labels.add(Utf8.check("the choice", value.toString(), 0, Limits.LABEL_BYTES));
    }
    checkChoice(id, initial, values);
    declare(id, label);
    Setting<T> choice =
        new Setting<>(
            stored(id, initial, values),
            wanted -> {
              storage.set(id, keyOf(checkChoice(id, wanted, values)));
              return wanted;
            });
    menu.section(
        page ->
            choice.set(values.get(page.dropdown(id, label, labels, values.indexOf(choice.get())))));
    return choice;
  }

  private static int nearestWhole(double value, int min, int max) {
    return (int) Math.max(min, Math.min(max, Math.floor(value + 0.5)));
  }

  private <T> T stored(String id, T initial, List<T> values) {
    String key = storage.getText(id, keyOf(initial));
    for (T value : values) {
      if (keyOf(value).equals(key)) {
        return value;
      }
    }
    return initial;
  }

  private static <T> T checkChoice(String id, T value, List<T> values) {
    if (!values.contains(value)) {
      throw new IllegalArgumentException(value + " is not a choice of " + id);
    }
    return value;
  }

  private static String keyOf(Object value) {
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  private void declare(String id, String label) {
    Utf8.check("the id", id, 1, Limits.WIDGET_ID_BYTES);
    Utf8.check("the label", label, 0, Limits.LABEL_BYTES);
    if (ids.contains(id)) {
      throw new IllegalArgumentException("There is a setting \"" + id + "\" already");
    }
    ids.add(id);
  }
}
