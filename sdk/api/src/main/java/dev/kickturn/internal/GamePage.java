package dev.kickturn.internal;

import dev.kickturn.Page;
import dev.kickturn.internal.calls.MenuCalls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link Page} over the game's widgets. */
final class GamePage implements Page {
  private final MenuCalls.Widgets ui;

  GamePage(MenuCalls.Widgets ui) {
    this.ui = ui;
  }

  @Override
  public void heading(String text) {
    ui.heading(text);
  }

  @Override
  public void label(String text) {
    ui.label(text);
  }

  @Override
  public void note(String text) {
    ui.note(text);
  }

  @Override
  public void warn(String text) {
    ui.warn(text);
  }

  @Override
  public void separator() {
    ui.separator();
  }

  @Override
  public void info(String label, String value) {
    ui.info(label, value);
  }

  @Override
  public boolean button(String id, String label) {
    return ui.button(id, label, false);
  }

  @Override
  public boolean primaryButton(String id, String label) {
    return ui.button(id, label, true);
  }

  @Override
  public boolean toggle(String id, String label, boolean on) {
    return ui.toggle(id, label, on, null);
  }

  @Override
  public boolean toggle(String id, String label, boolean on, String help) {
    return ui.toggle(id, label, on, orNone(help));
  }

  @Override
  public double slider(String id, String label, double value, double min, double max) {
    return asDouble(ui.slider(id, label, value, min, max, null), value, min, max);
  }

  @Override
  public double slider(
      String id, String label, double value, double min, double max, String format) {
    return asDouble(ui.slider(id, label, value, min, max, format), value, min, max);
  }

  @Override
  public int dropdown(String id, String label, List<String> choices, int chosen) {
    return dropdown(id, label, choices, chosen, "");
  }

  @Override
  public int dropdown(String id, String label, List<String> choices, int chosen, String help) {
    String[] labels = new String[choices.size()];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = choices.get(i);
    }
    return ui.dropdown(id, label, labels, chosen + 1, orNone(help)) - 1;
  }

  /** The game gives every slider back as a float, so 0.15 would look like a move to 0.15000001. */
  private static double asDouble(double given, double before, double min, double max) {
    double meant = before;
    for (double scale = 1; (float) meant != given && scale < 1e20; scale *= 10) {
      meant = Math.floor(given * scale + 0.5) / scale;
    }
    return Math.max(min, Math.min(max, meant));
  }

  private static @Nullable String orNone(String help) {
    return help.isEmpty() ? null : help;
  }
}
