package dev.kickturn.internal.dsl;

import dev.kickturn.Menu;
import dev.kickturn.Storage;
import dev.kickturn.dsl.Setting;
import dev.kickturn.dsl.Settings;
import dev.kickturn.dsl.Toggle;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.Utf8;
import java.util.ArrayList;
import java.util.List;

/** {@link Settings} over the storage and the menu. */
public final class GameSettings implements Settings {
  private final Storage storage;
  private final Menu menu;
  private final List<String> ids = new ArrayList<>();

  public GameSettings(Storage storage, Menu menu) {
    this.storage = storage;
    this.menu = menu;
  }

  @Override
  public void heading(String text) {
    Utf8.check("the heading", text, 0, Limits.PARAGRAPH_BYTES);
    menu.section(page -> page.heading(text));
  }

  @Override
  public void note(String text) {
    Utf8.check("the note", text, 0, Limits.PARAGRAPH_BYTES);
    menu.section(page -> page.note(text));
  }

  @Override
  public Toggle toggle(String id, String label, boolean initial) {
    declare(id, label);
    Toggle toggle =
        new GameToggle(
            storage.getFlag(id, initial),
            on -> {
              storage.set(id, on);
              return on;
            });
    menu.section(page -> toggle.set(page.toggle(id, label, toggle.get())));
    return toggle;
  }

  @Override
  public Setting<Double> slider(String id, String label, double initial, double min, double max) {
    return slider(id, label, initial, min, max, "%.2f");
  }

  @Override
  public Setting<Double> slider(
      String id, String label, double initial, double min, double max, String format) {
    Limits.checkSlider(min, max, format);
    Limits.checkRange(id, initial, min, max);
    declare(id, label);
    Setting<Double> slider =
        new GameSetting<>(
            Math.max(min, Math.min(max, storage.getNumber(id, initial))),
            wanted -> {
              double kept = Math.max(min, Math.min(max, wanted));
              storage.set(id, kept);
              return kept;
            });
    menu.section(page -> slider.set(page.slider(id, label, slider.get(), min, max, format)));
    return slider;
  }

  @Override
  public Setting<Integer> wholeSlider(String id, String label, int initial, int min, int max) {
    Limits.checkSlider(min, max, "%d");
    Limits.checkRange(id, initial, min, max);
    declare(id, label);
    Setting<Integer> slider =
        new GameSetting<>(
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

  @Override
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
        new GameSetting<>(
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
