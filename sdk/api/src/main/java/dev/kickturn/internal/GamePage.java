package dev.kickturn.internal;

import dev.kickturn.Colour;
import dev.kickturn.Page;
import dev.kickturn.internal.calls.MenuCalls;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** {@link Page} over the game's widgets. */
final class GamePage implements Page {
  private final MenuCalls.Widgets ui;

  GamePage(MenuCalls.Widgets ui) {
    this.ui = ui;
  }

  @Override
  public void card(String title) {
    ui.card(title, null);
  }

  @Override
  public void card(String title, String subtitle) {
    ui.card(title, orNone(subtitle));
  }

  @Override
  public boolean foldingCard(String id, String title, boolean startsOpen) {
    return ui.section(id, title, null, startsOpen);
  }

  @Override
  public int tabs(String id, List<String> names, int chosen) {
    return ui.tabs(id, array(names), chosen + 1) - 1;
  }

  @Override
  public void bar(String label, double value, double min, double max) {
    ui.bar(label, value, min, max);
  }

  @Override
  public OptionalInt buttons(String id, List<String> labels, int lit) {
    int pressed = ui.buttons(id, array(labels), lit < 0 ? null : lit + 1);
    return pressed == 0 ? OptionalInt.empty() : OptionalInt.of(pressed - 1);
  }

  @Override
  public double stepper(
      String id, String label, double value, double min, double max, double step) {
    return asDouble((float) ui.stepper(id, label, value, min, max, step), value, min, max);
  }

  @Override
  public int list(String id, String label, List<String> items, int chosen, int rows) {
    return ui.list(id, label, array(items), chosen + 1, rows) - 1;
  }

  @Override
  public String textField(String id, String label, String text, String hint) {
    return ui.text(id, label, text, orNone(hint));
  }

  @Override
  public Colour colour(String id, String label, Colour colour) {
    int rgb = colour.rgb();
    MenuCalls.Rgb next =
        ui.colour(
            id,
            label,
            new MenuCalls.Rgb((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0));
    return new Colour(
        channel(next.r()) << 16 | channel(next.g()) << 8 | channel(next.b()), colour.opacity());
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
    return ui.dropdown(id, label, array(choices), chosen + 1, orNone(help)) - 1;
  }

  private static String[] array(List<String> texts) {
    String[] array = new String[texts.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = texts.get(i);
    }
    return array;
  }

  private static int channel(double share) {
    return (int) (share * 255 + 0.5);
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
