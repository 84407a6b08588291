package dev.kickturn.host.internal.slices;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.BuiltWidget;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.SimulatedObject;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.GameObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a page: it checks each widget, and gives the player's gesture to the first it fits. */
final class PageBuild {
  private static final Pattern FORMAT = Pattern.compile("%%|%d|%(\\.\\d)?f");

  private final SimulatedObject ui = new SimulatedObject();
  private final List<BuiltWidget> widgets = new ArrayList<>();
  private final Map<String, Boolean> unfolded = new HashMap<>();
  private final int mostWidgets;
  private @Nullable Gesture gesture;
  private boolean taken;
  private boolean finished = true;

  PageBuild(int mostWidgets) {
    this.mostWidgets = mostWidgets;
    for (String kind : List.of("heading", "label", "note", "warn")) {
      ui.defineAction(kind, it -> paragraph(kind, it.at(0).text()));
    }
    ui.defineAction("separator", it -> paragraph("separator", ""));
    ui.defineAction("info", it -> info(it.at(0).text(), it.at(1).text()));
    ui.define("button", it -> button(it.at(0).text(), it.at(1).text(), it.at(2).flag()));
    ui.define("toggle", it -> toggle(it.at(0).text(), it.at(1).text(), it.at(2).flag(), it.at(3)));
    ui.define("slider", it -> slider(it.at(0).text(), it.at(1).text(), it));
    ui.define("dropdown", it -> dropdown(it.at(0).text(), it.at(1).text(), it));
    ui.defineAction("card", it -> add(shown("card", it.at(0).text(), subtitle(it.at(1)))));
    ui.defineAction("bar", this::bar);
    ui.define("section", it -> section(it.at(0).text(), it.at(1).text(), it));
    ui.define("tabs", it -> tabs(it.at(0).text(), names(it.at(1), 8, 24), it.at(2)));
    ui.define(
        "buttons", it -> buttons(it.at(0).text(), names(it.at(1), Limits.CHOICES, 40), it.at(2)));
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

  List<BuiltWidget> finish() {
    finished = true;
    return List.copyOf(widgets);
  }

  boolean tookGesture() {
    return taken;
  }

  private void info(String label, String value) {
    Arguments.checkLength("the value", value, 0, Limits.INFO_VALUE_BYTES);
    add(shown("info", label, value));
  }

  private void bar(Arguments arguments) {
    add(
        shown("bar", arguments.at(0).text(), Text.number(within(arguments, 1)))
            .withRange(
                new BuiltWidget.Range(arguments.at(2).number(), arguments.at(3).number(), 0, "")));
  }

  private static BuiltWidget shown(String kind, String label, String value) {
    return BuiltWidget.of(kind, "", checkLabel(label), value);
  }

  /** The game keeps whether it is folded. */
  private boolean section(String id, String title, Arguments arguments) {
    String subtitle = subtitle(arguments.at(2));
    boolean open = unfolded.getOrDefault(id, arguments.at(3).flag());
    boolean next = toggled(id, title, open);
    unfolded.put(id, next);
    control(BuiltWidget.of("section", id, title, Boolean.toString(next)).withHelp(subtitle));
    return next;
  }

  private int tabs(String id, List<String> names, Argument chosen) {
    int next = picked(id, names).orElse(Math.max(1, Math.min(names.size(), chosen.or(1).whole())));
    control(BuiltWidget.of("tabs", id, "", names.get(next - 1)).withChoices(names).withLit(next));
    return next;
  }

  private @Nullable Integer buttons(String id, List<String> names, Argument lit) {
    int number = lit.value() instanceof Number given ? given.intValue() : 0;
    control(BuiltWidget.of("buttons", id, "", "").withChoices(names).withLit(number));
    return picked(id, names).orElse(null);
  }

  private double stepper(String id, String text, Arguments arguments) {
    double wanted = take(id, text, Gesture::number).orElse(within(arguments, 2));
    double min = arguments.at(3).number();
    double step = arguments.at(5).number(Double.MIN_VALUE, Limits.SLIDER_REACH);
    double steps = Math.max(0, Math.rint((wanted - min) / step));
    double max = arguments.at(4).number();
    double next = Math.min(max, min + steps * step);
    control(
        BuiltWidget.of("stepper", id, text, Text.number(next))
            .withRange(new BuiltWidget.Range(min, max, step, formatted(next, arguments.at(6)))));
    return (float) next;
  }

  private int list(String id, String text, Arguments arguments) {
    List<String> items = names(arguments.at(2), 200, 80);
    arguments.at(4).or(6).number(3, 12);
    int before = Math.max(0, Math.min(items.size(), arguments.at(3).or(0).whole()));
    int next = take(id, text, value -> Gesture.position(items, value.orElse(""))).orElse(before);
    control(
        BuiltWidget.of("list", id, text, next == 0 ? "" : items.get(next - 1))
            .withChoices(items)
            .withLit(next));
    return next;
  }

  private String text(String id, String label, Arguments arguments) {
    String hint = subtitle(arguments.at(3));
    String before =
        Arguments.checkLength(
            "the text", arguments.at(2).or("").text(), 0, Limits.INFO_VALUE_BYTES);
    String next =
        take(id, label, typed -> typed.filter(it -> Text.bytes(it) <= Limits.INFO_VALUE_BYTES))
            .orElse(before);
    control(BuiltWidget.of("text", id, label, next).withHelp(hint));
    return next;
  }

  /** The player sets it as {@code #rrggbb}. */
  private Object colour(String id, String label, Argument given) {
    List<Double> before =
        Stream.of("r", "g", "b").map(part -> given.field(part).number(0, 1)).toList();
    List<Double> next = take(id, label, typed -> typed.flatMap(Gesture::rgb)).orElse(before);
    String shown =
        next.stream()
            .map(it -> "%02x".formatted(Math.round(it * 255)))
            .collect(Collectors.joining("", "#", ""));
    control(BuiltWidget.of("colour", id, label, shown));
    return Tables.of("r", next.get(0), "g", next.get(1), "b", next.get(2));
  }

  /** One of a row is clicked by its name, or the row is set to that name. Counted from 1. */
  private Optional<Integer> picked(String id, List<String> names) {
    String clicked = gesture != null && gesture.value() == null ? gesture.widget() : "";
    return take(id, clicked, value -> Gesture.position(names, value.orElse(clicked)));
  }

  private boolean toggled(String id, String text, boolean on) {
    return take(id, text, value -> value.isEmpty() ? Optional.of(!on) : Gesture.flag(value.get()))
        .orElse(on);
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

  private boolean button(String id, String text, boolean primary) {
    control(BuiltWidget.of("button", id, text, "").withLit(primary ? 1 : 0));
    return take(id, text, value -> Optional.of(true).filter(click -> value.isEmpty())).isPresent();
  }

  private boolean toggle(String id, String text, boolean on, Argument help) {
    boolean next = toggled(id, text, on);
    control(
        BuiltWidget.of("toggle", id, text, Boolean.toString(next)).withHelp(help.or("").text()));
    return next;
  }

  /** The game holds the value to the range and rounds it to a float, touched or not. */
  private double slider(String id, String text, Arguments arguments) {
    double value = arguments.at(2).number(-Limits.SLIDER_REACH, Limits.SLIDER_REACH);
    double min = arguments.at(3).number();
    double max = arguments.at(4).number();
    Limits.checkSlider(min, max, arguments.at(5).or("%f").text());
    double next = Math.max(min, Math.min(max, take(id, text, Gesture::number).orElse(value)));
    control(
        BuiltWidget.of("slider", id, text, Text.number(next))
            .withRange(new BuiltWidget.Range(min, max, 0, formatted(next, arguments.at(5)))));
    return (float) next;
  }

  private int dropdown(String id, String text, Arguments arguments) {
    List<String> labels = names(arguments.at(2), Limits.CHOICES, Limits.LABEL_BYTES);
    int before = Math.max(1, Math.min(labels.size(), arguments.at(3).or(1).whole()));
    int next = take(id, text, value -> Gesture.position(labels, value.orElse(""))).orElse(before);
    control(
        BuiltWidget.of("dropdown", id, text, labels.get(next - 1))
            .withChoices(labels)
            .withLit(next)
            .withHelp(arguments.at(4).or("").text()));
    return next;
  }

  /** A click has no value. */
  private <T> Optional<T> take(
      String id, String label, Function<Optional<String>, Optional<T>> read) {
    if (gesture == null || taken || !gesture.means(id, label)) {
      return Optional.empty();
    }
    Optional<T> value = read.apply(Optional.ofNullable(gesture.value()));
    taken = value.isPresent();
    return value;
  }

  private static String formatted(double value, Argument format) {
    return FORMAT
        .matcher(format.or("%.2f").text())
        .replaceAll(
            it ->
                switch (it.group()) {
                  case "%%" -> "%";
                  case "%d" -> Long.toString(Math.round(value));
                  default -> String.format(Locale.ROOT, it.group(), value);
                });
  }

  private void paragraph(String kind, String text) {
    add(
        BuiltWidget.of(
            kind, "", Arguments.checkLength("the text", text, 0, Limits.PARAGRAPH_BYTES), ""));
  }

  private void control(BuiltWidget control) {
    String id = Arguments.checkLength("the id", control.id(), 1, Limits.WIDGET_ID_BYTES);
    Arguments.checkLength("the help", control.help(), 0, Limits.PARAGRAPH_BYTES);
    if (widgets.stream().anyMatch(widget -> widget.id().equals(id))) {
      throw new IllegalArgumentException("the page has the id " + Text.quote(id) + " twice");
    }
    checkLabel(control.label());
    add(control);
  }

  private void add(BuiltWidget widget) {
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
