package dev.kickturn.host.internal.calls;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.calls.SimulatedMenu.Gesture;
import dev.kickturn.host.internal.report.BuiltWidget;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.MenuCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One build of a page: it checks each widget, and gives the player's gesture to the first it fits.
 */
final class PageBuild implements MenuCalls.Widgets {
  private final List<Widget> widgets = new ArrayList<>();
  private final @Nullable Gesture gesture;
  private boolean taken;
  private boolean finished;

  PageBuild(@Nullable Gesture gesture) {
    this.gesture = gesture;
  }

  List<Widget> finish() {
    finished = true;
    return List.copyOf(widgets);
  }

  boolean tookGesture() {
    return taken;
  }

  @Override
  public void heading(String text) {
    paragraph("heading", text);
  }

  @Override
  public void label(String text) {
    paragraph("label", text);
  }

  @Override
  public void note(String text) {
    paragraph("note", text);
  }

  @Override
  public void warn(String text) {
    paragraph("warn", text);
  }

  @Override
  public void separator() {
    paragraph("separator", "");
  }

  @Override
  public void info(String label, String value) {
    Arguments.checkLength("the value", value, 0, Limits.INFO_VALUE_BYTES);
    add(new BuiltWidget("info", "", checkLabel(label), value, List.of()));
  }

  @Override
  public boolean button(String id, String text, boolean primary) {
    control("button", id, text, "", List.of(), null);
    return take(id, text, value -> Optional.of(true).filter(click -> value.isEmpty())).isPresent();
  }

  @Override
  public boolean toggle(String id, String text, boolean on, @Nullable String help) {
    boolean next =
        take(id, text, value -> value.isEmpty() ? Optional.of(!on) : flag(value)).orElse(on);
    control("toggle", id, text, Boolean.toString(next), List.of(), help);
    return next;
  }

  @Override
  public double slider(
      String id, String text, double value, double min, double max, @Nullable String format) {
    Limits.checkSlider(min, max, format == null ? "%f" : format);
    double next =
        take(id, text, PageBuild::number).map(it -> Math.max(min, Math.min(max, it))).orElse(value);
    control("slider", id, text, Text.number(next), List.of(), null);
    return next;
  }

  @Override
  public int dropdown(
      String id, String text, String[] choices, @Nullable Double chosen, @Nullable String help) {
    Limits.checkRange("the number of choices", choices.length, 1, Limits.CHOICES);
    List<String> labels = List.of(choices);
    labels.forEach(PageBuild::checkLabel);
    int before =
        (int)
                Limits.checkRange(
                    "the chosen index, from 1,", chosen == null ? 1 : chosen, 1, choices.length)
            - 1;
    int next =
        take(
                id,
                text,
                value ->
                    IntStream.range(0, choices.length)
                        .filter(i -> choices[i].equalsIgnoreCase(value))
                        .boxed()
                        .findFirst())
            .orElse(before);
    control("dropdown", id, text, choices[next], labels, help);
    return next + 1;
  }

  /** A click is the empty value. */
  private <T> Optional<T> take(String id, String label, Function<String, Optional<T>> read) {
    if (gesture == null
        || taken
        || !(gesture.widget().equals(id) || gesture.widget().equalsIgnoreCase(label))) {
      return Optional.empty();
    }
    Optional<T> value = read.apply(gesture.value() == null ? "" : gesture.value());
    taken = value.isPresent();
    return value;
  }

  private static Optional<Boolean> flag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "on", "yes" -> Optional.of(true);
      case "false", "off", "no" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  private static Optional<Double> number(String text) {
    return Optional.of(text)
        .filter(it -> it.matches("[-+]?\\d*\\.?\\d+([eE][-+]?\\d+)?"))
        .map(Double::valueOf);
  }

  private void paragraph(String kind, String text) {
    add(
        new BuiltWidget(
            kind,
            "",
            Arguments.checkLength("the text", text, 0, Limits.PARAGRAPH_BYTES),
            "",
            List.of()));
  }

  private void control(
      String kind,
      String id,
      String label,
      String value,
      List<String> choices,
      @Nullable String help) {
    Arguments.checkLength("the id", id, 1, Limits.WIDGET_ID_BYTES);
    Arguments.checkLength("the help", help == null ? "" : help, 0, Limits.PARAGRAPH_BYTES);
    if (widgets.stream().anyMatch(widget -> widget.id().equals(id))) {
      throw new IllegalArgumentException("the page has the id " + Text.quote(id) + " twice");
    }
    add(new BuiltWidget(kind, id, checkLabel(label), value, choices));
  }

  private void add(Widget widget) {
    if (finished) {
      throw new IllegalArgumentException("a page can be used only while it is being built");
    }
    if (widgets.size() == Limits.WIDGETS) {
      throw new IllegalArgumentException("a page has at most " + Limits.WIDGETS + " widgets");
    }
    widgets.add(widget);
  }

  private static String checkLabel(String label) {
    return Arguments.checkLength("the label", label, 0, Limits.LABEL_BYTES);
  }
}
