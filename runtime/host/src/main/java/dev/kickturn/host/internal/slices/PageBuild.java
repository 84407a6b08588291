package dev.kickturn.host.internal.slices;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.BuiltWidget;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.SimulatedObject;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds a page: it checks each widget, and gives the player's gesture to the first it fits. */
final class PageBuild {
  private final SimulatedObject ui = new SimulatedObject();
  private final List<Widget> widgets = new ArrayList<>();
  private @Nullable Gesture gesture;
  private boolean taken;
  private boolean finished = true;

  /** The player clicks the widget with this id or label or, with a value, sets it. */
  record Gesture(String widget, @Nullable String value) {}

  PageBuild() {
    for (String kind : List.of("heading", "label", "note", "warn")) {
      ui.defineAction(kind, it -> paragraph(kind, it.at(0).text()));
    }
    ui.defineAction("separator", it -> paragraph("separator", ""));
    ui.defineAction("info", it -> info(it.at(0).text(), it.at(1).text()));
    ui.define("button", it -> button(it.at(0).text(), it.at(1).text()));
    ui.define("toggle", it -> toggle(it.at(0).text(), it.at(1).text(), it.at(2).flag(), it.at(3)));
    ui.define("slider", it -> slider(it.at(0).text(), it.at(1).text(), it));
    ui.define("dropdown", it -> dropdown(it.at(0).text(), it.at(1).text(), it));
  }

  GameObject ui() {
    return ui;
  }

  void start(@Nullable Gesture gesture) {
    this.gesture = gesture;
    widgets.clear();
    taken = false;
    finished = false;
  }

  List<Widget> finish() {
    finished = true;
    return List.copyOf(widgets);
  }

  boolean tookGesture() {
    return taken;
  }

  private void info(String label, String value) {
    Arguments.checkLength("the value", value, 0, Limits.INFO_VALUE_BYTES);
    add(new BuiltWidget("info", "", checkLabel(label), value, List.of()));
  }

  private boolean button(String id, String text) {
    control("button", id, text, "", List.of(), "");
    return take(id, text, value -> Optional.of(true).filter(click -> value.isEmpty())).isPresent();
  }

  private boolean toggle(String id, String text, boolean on, Argument help) {
    boolean next =
        take(id, text, value -> value.isEmpty() ? Optional.of(!on) : flag(value)).orElse(on);
    control("toggle", id, text, Boolean.toString(next), List.of(), help.or("").text());
    return next;
  }

  /** The game holds the value to the range and rounds it to a float, touched or not. */
  private double slider(String id, String text, Arguments arguments) {
    double value = arguments.at(2).number(-Limits.SLIDER_REACH, Limits.SLIDER_REACH);
    double min = arguments.at(3).number();
    double max = arguments.at(4).number();
    Limits.checkSlider(min, max, arguments.at(5).or("%f").text());
    double next = Math.max(min, Math.min(max, take(id, text, PageBuild::number).orElse(value)));
    control("slider", id, text, Text.number(next), List.of(), "");
    return (float) next;
  }

  private int dropdown(String id, String text, Arguments arguments) {
    List<String> labels =
        arguments.at(2).items().stream().map(it -> checkLabel(it.text())).toList();
    Limits.checkRange("the number of choices", labels.size(), 1, Limits.CHOICES);
    int before = Math.max(1, Math.min(labels.size(), arguments.at(3).or(1).whole())) - 1;
    int next =
        take(
                id,
                text,
                value ->
                    IntStream.range(0, labels.size())
                        .filter(i -> labels.get(i).equalsIgnoreCase(value))
                        .boxed()
                        .findFirst())
            .orElse(before);
    control("dropdown", id, text, labels.get(next), labels, arguments.at(4).or("").text());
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
      String kind, String id, String label, String value, List<String> choices, String help) {
    Arguments.checkLength("the id", id, 1, Limits.WIDGET_ID_BYTES);
    Arguments.checkLength("the help", help, 0, Limits.PARAGRAPH_BYTES);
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
