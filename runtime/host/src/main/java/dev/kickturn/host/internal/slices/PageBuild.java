package dev.kickturn.host.internal.slices;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.BuiltWidget;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.SimulatedObject;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.GameObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a page: it checks each widget, and gives the player's gesture to the first it fits. */
final class PageBuild {
  private final SimulatedObject ui = new SimulatedObject();
  private final List<Widget> widgets = new ArrayList<>();
  private final Map<String, Boolean> unfolded = new HashMap<>();
  private final int mostWidgets;
  private @Nullable Gesture gesture;
  private boolean taken;
  private boolean finished = true;

  /** The player clicks the widget with this id or label or, with a value, sets it. */
  record Gesture(String widget, @Nullable String value) {}

  PageBuild(int mostWidgets) {
    this.mostWidgets = mostWidgets;
    for (String kind : List.of("heading", "label", "note", "warn")) {
      ui.defineAction(kind, it -> paragraph(kind, it.at(0).text()));
    }
    ui.defineAction("separator", it -> paragraph("separator", ""));
    ui.defineAction("info", it -> info(it.at(0).text(), it.at(1).text()));
    ui.define("button", it -> button(it.at(0).text(), it.at(1).text()));
    ui.define("toggle", it -> toggle(it.at(0).text(), it.at(1).text(), it.at(2).flag(), it.at(3)));
    ui.define("slider", it -> slider(it.at(0).text(), it.at(1).text(), it));
    ui.define("dropdown", it -> dropdown(it.at(0).text(), it.at(1).text(), it));
    ui.defineAction("card", it -> show("card", it.at(0).text(), subtitle(it.at(1))));
    ui.defineAction("bar", it -> show("bar", it.at(0).text(), Text.number(within(it, 1))));
    ui.define("section", it -> section(it.at(0).text(), it.at(1).text(), it));
    ui.define("tabs", it -> tabs(it.at(0).text(), names(it.at(1), 8, 24), it.at(2)));
    ui.define("buttons", it -> buttons(it.at(0).text(), names(it.at(1), Limits.CHOICES, 40)));
    ui.define("stepper", it -> stepper(it.at(0).text(), it.at(1).text(), it));
    ui.define("list", it -> list(it.at(0).text(), it.at(1).text(), it));
    ui.define("text", it -> text(it.at(0).text(), it.at(1).text(), it));
    for (String spelling : List.of("colour", "color")) {
      ui.define(spelling, it -> colour(it.at(0).text(), it.at(1).text(), it.at(2)));
    }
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
    show("info", label, value);
  }

  private void show(String kind, String label, String value) {
    add(new BuiltWidget(kind, "", checkLabel(label), value, List.of()));
  }

  /** The game keeps whether it is folded. */
  private boolean section(String id, String title, Arguments arguments) {
    subtitle(arguments.at(2));
    boolean open = unfolded.getOrDefault(id, arguments.at(3).flag());
    boolean next = toggled(id, title, open);
    unfolded.put(id, next);
    control("section", id, title, Boolean.toString(next), List.of(), "");
    return next;
  }

  private int tabs(String id, List<String> names, Argument chosen) {
    int next = picked(id, names).orElse(Math.max(1, Math.min(names.size(), chosen.or(1).whole())));
    control("tabs", id, "", names.get(next - 1), names, "");
    return next;
  }

  private @Nullable Integer buttons(String id, List<String> names) {
    control("buttons", id, "", "", names, "");
    return picked(id, names).orElse(null);
  }

  private double stepper(String id, String text, Arguments arguments) {
    double wanted = take(id, text, PageBuild::number).orElse(within(arguments, 2));
    double min = arguments.at(3).number();
    double step = arguments.at(5).number(Double.MIN_VALUE, Limits.SLIDER_REACH);
    double steps = Math.max(0, Math.rint((wanted - min) / step));
    double next = Math.min(arguments.at(4).number(), min + steps * step);
    control("stepper", id, text, Text.number(next), List.of(), "");
    return (float) next;
  }

  private int list(String id, String text, Arguments arguments) {
    List<String> items = names(arguments.at(2), 200, 80);
    arguments.at(4).or(6).number(3, 12);
    int before = Math.max(0, Math.min(items.size(), arguments.at(3).or(0).whole()));
    int next = take(id, text, value -> position(items, value.orElse(""))).orElse(before);
    control("list", id, text, next == 0 ? "" : items.get(next - 1), items, "");
    return next;
  }

  private String text(String id, String label, Arguments arguments) {
    subtitle(arguments.at(3));
    String before =
        Arguments.checkLength(
            "the text", arguments.at(2).or("").text(), 0, Limits.INFO_VALUE_BYTES);
    String next =
        take(id, label, typed -> typed.filter(it -> Text.bytes(it) <= Limits.INFO_VALUE_BYTES))
            .orElse(before);
    control("text", id, label, next, List.of(), "");
    return next;
  }

  /** The player sets it as {@code #rrggbb}. */
  private Object colour(String id, String label, Argument given) {
    List<Double> before =
        Stream.of("r", "g", "b").map(part -> given.field(part).number(0, 1)).toList();
    List<Double> next = take(id, label, typed -> typed.flatMap(PageBuild::rgb)).orElse(before);
    String shown =
        next.stream()
            .map(it -> "%02x".formatted(Math.round(it * 255)))
            .collect(Collectors.joining("", "#", ""));
    control("colour", id, label, shown, List.of(), "");
    return Tables.of("r", next.get(0), "g", next.get(1), "b", next.get(2));
  }

  private static Optional<List<Double>> rgb(String text) {
    return Optional.of(text)
        .filter(it -> it.matches("#\\p{XDigit}{6}"))
        .map(
            it ->
                IntStream.of(1, 3, 5)
                    .mapToObj(at -> Integer.parseInt(it, at, at + 2, 16) / 255.0)
                    .toList());
  }

  /** One of a row is clicked by its name, or the row is set to that name. Counted from 1. */
  private Optional<Integer> picked(String id, List<String> names) {
    String clicked = gesture != null && gesture.value() == null ? gesture.widget() : "";
    return take(id, clicked, value -> position(names, value.orElse(clicked)));
  }

  private boolean toggled(String id, String text, boolean on) {
    return take(id, text, value -> value.isEmpty() ? Optional.of(!on) : flag(value.get()))
        .orElse(on);
  }

  private static Optional<Integer> position(List<String> names, String name) {
    return IntStream.rangeClosed(1, names.size())
        .filter(it -> names.get(it - 1).equalsIgnoreCase(name))
        .boxed()
        .findFirst();
  }

  private static List<String> names(Argument given, int most, int mostBytes) {
    Limits.checkRange("the number of choices", given.items().size(), 1, most);
    return given.items().stream()
        .map(it -> Arguments.checkLength("the label", it.text(), 0, mostBytes))
        .toList();
  }

  private static String subtitle(Argument given) {
    return Arguments.checkLength("the text", given.or("").text(), 0, 120);
  }

  /** A value, held to the minimum and maximum that follow it. */
  private static double within(Arguments arguments, int index) {
    double min = arguments.at(index + 1).number();
    double max = arguments.at(index + 2).number();
    Limits.checkSlider(min, max, "%f");
    return Math.max(
        min, Math.min(max, arguments.at(index).number(-Limits.SLIDER_REACH, Limits.SLIDER_REACH)));
  }

  private boolean button(String id, String text) {
    control("button", id, text, "", List.of(), "");
    return take(id, text, value -> Optional.of(true).filter(click -> value.isEmpty())).isPresent();
  }

  private boolean toggle(String id, String text, boolean on, Argument help) {
    boolean next = toggled(id, text, on);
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
    List<String> labels = names(arguments.at(2), Limits.CHOICES, Limits.LABEL_BYTES);
    int before = Math.max(1, Math.min(labels.size(), arguments.at(3).or(1).whole()));
    int next = take(id, text, value -> position(labels, value.orElse(""))).orElse(before);
    control("dropdown", id, text, labels.get(next - 1), labels, arguments.at(4).or("").text());
    return next;
  }

  /** A click has no value. */
  private <T> Optional<T> take(
      String id, String label, Function<Optional<String>, Optional<T>> read) {
    if (gesture == null
        || taken
        || !(gesture.widget().equals(id) || gesture.widget().equalsIgnoreCase(label))) {
      return Optional.empty();
    }
    Optional<T> value = read.apply(Optional.ofNullable(gesture.value()));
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

  private static Optional<Double> number(Optional<String> text) {
    return text.filter(it -> it.matches("[-+]?\\d*\\.?\\d+([eE][-+]?\\d+)?")).map(Double::valueOf);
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
    if (widgets.size() == mostWidgets) {
      throw new IllegalArgumentException("a page has at most " + mostWidgets + " widgets");
    }
    widgets.add(widget);
  }

  private static String checkLabel(String label) {
    return Arguments.checkLength("the label", label, 0, Limits.LABEL_BYTES);
  }
}
