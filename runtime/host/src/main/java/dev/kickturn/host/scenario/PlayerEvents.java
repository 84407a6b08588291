package dev.kickturn.host.scenario;

import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.calls.Controls;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The events that stand for what the player does with keys, the console and the menu. */
final class PlayerEvents {
  private enum MenuState {
    OPEN,
    CLOSED
  }

  private PlayerEvents() {}

  static Consumer<Simulation> press(YamlValue value) {
    String combo = parse(value, Combo::parse).toString();
    return simulation -> simulation.host().press(combo);
  }

  static Consumer<Simulation> hold(YamlValue value) {
    String key = parse(value, Controls::canonical);
    return simulation -> simulation.host().hold(key);
  }

  static Consumer<Simulation> release(YamlValue value) {
    String key = parse(value, Controls::canonical);
    return simulation -> simulation.host().release(key);
  }

  static Consumer<Simulation> sticks(YamlValue value) {
    List<Double> axes = value.asList().stream().map(axis -> axis.asNumber(-1, 1)).toList();
    if (axes.size() != 4) {
      throw value.fault("\"sticks\" takes four numbers: left x, left y, right x, right y");
    }
    return simulation ->
        simulation.host().moveSticks(axes.get(0), axes.get(1), axes.get(2), axes.get(3));
  }

  static Consumer<Simulation> command(YamlValue value) {
    String line = value.asText();
    return simulation -> simulation.host().type(line);
  }

  static Consumer<Simulation> menu(YamlValue value) {
    boolean open = value.asChoice(MenuState.class) == MenuState.OPEN;
    return simulation -> simulation.host().showMenu(open);
  }

  static Consumer<Simulation> click(YamlValue value) {
    String widget = value.asText().strip();
    return simulation -> simulation.host().click(widget);
  }

  static Consumer<Simulation> set(YamlMap event) {
    String widget = event.required("set").asText().strip();
    String value = event.required("to").asText().strip();
    return simulation -> simulation.host().set(widget, value);
  }

  private static <T> T parse(YamlValue value, Function<String, T> parser) {
    try {
      return parser.apply(value.asText().strip());
    } catch (IllegalArgumentException e) {
      throw value.fault(String.valueOf(e.getMessage()));
    }
  }
}
