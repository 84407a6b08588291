package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.formats.internal.rules.ActionNames;
import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keys, buttons and the actions that are bound to them. */
@AutoService(Slice.class)
public final class InputSlice implements Slice {
  private final Controls controls = new Controls();
  private final List<Action> actions = new ArrayList<>();
  private boolean polled;

  private static final class Action {
    final Guest owner;
    final String name;
    final List<String> keys;
    final Runnable fire;

    /** It fires again only after all of its keys were up. */
    boolean armed;

    Action(Guest owner, String name, List<String> keys) {
      this.owner = owner;
      this.name = name;
      this.keys = keys;
      fire = owner.bindAction(name);
    }
  }

  /** An action that a player can set off. */
  public record Bound(String plugin, String action, String combo) {}

  public Controls controls() {
    return controls;
  }

  public List<Bound> bound() {
    return actions.stream()
        .filter(action -> !action.keys.isEmpty())
        .map(action -> new Bound(action.owner.id(), action.name, String.join("+", action.keys)))
        .toList();
  }

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define("input.bind", it -> bind(plugin, it.at(0).text(), it.at(1).or("").text()));
    functions.define("input.key", it -> poll(controls.isDown(it.at(0))));
    DevicesSlice devices = plugin.world().get(DevicesSlice.class);
    functions.define("input.gamepad", it -> poll(devices.isFocused() ? controls.gamepad() : null));
    plugin.whenStopped(() -> actions.removeIf(action -> action.owner.equals(plugin)));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      controls.nextUpdate();
    } else if (phase == Phase.KEYS) {
      controls.presses().forEach(press -> dispatch(press, world));
      actions.forEach(action -> action.armed |= !controls.holdsAny(action.keys));
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        key("press", Combo::parse, Controls::press),
        key("hold", Controls::canonical, Controls::hold),
        key("release", Controls::canonical, Controls::release),
        ScenarioKey.of("sticks", InputSlice.class, InputSlice::sticks));
  }

  private Outcome bind(Guest plugin, String name, String combo) {
    Arguments.reject(ActionNames.fault(name));
    Action action =
        new Action(plugin, name, combo.isEmpty() ? List.of() : Combo.parse(combo).keys());
    action.armed = !controls.holdsAny(action.keys);
    actions.removeIf(it -> it.owner.equals(plugin) && it.name.equals(name));
    long others = actions.stream().filter(it -> it.owner.equals(plugin)).count();
    if (others == Limits.ACTIONS) {
      throw new IllegalArgumentException("a plugin binds at most " + Limits.ACTIONS + " actions");
    }
    actions.add(action);
    actions.sort(
        Comparator.<Action, String>comparing(it -> it.owner.id()).thenComparing(it -> it.name));
    plugin.meter().note(Budget.ACTIONS, others + 1);
    return Outcome.done();
  }

  private void dispatch(Controls.Press press, World world) {
    List<Action> complete =
        actions.stream().filter(it -> controls.completes(press, it.keys)).toList();
    boolean heard = press.held() || polled || !complete.isEmpty();
    world.journal().add(new Happenings.Pressed(press.combo().toString(), heard));
    boolean onScreen = world.get(ScreenSlice.class).top().isPresent();
    boolean inMenu = onScreen || world.get(MenuSlice.class).takesKeys();
    for (Action action : complete) {
      if (inMenu || !action.armed) {
        String why =
            inMenu
                ? (onScreen ? "a screen" : "the menu") + " is open"
                : "not all keys of " + action.name + " were let go";
        world.journal().add(new Happenings.Missed(why));
      } else {
        action.fire.run();
      }
      action.armed = !controls.holdsAny(action.keys);
    }
  }

  private @Nullable Object poll(@Nullable Object reading) {
    polled = true;
    return reading;
  }

  private static <T> ScenarioKey key(
      String name, Function<String, T> parser, BiConsumer<Controls, T> action) {
    return ScenarioKey.of(
        name,
        InputSlice.class,
        value -> {
          try {
            T keys = parser.apply(value.asText().strip());
            return input -> action.accept(input.controls, keys);
          } catch (IllegalArgumentException e) {
            throw value.fault(String.valueOf(e.getMessage()));
          }
        });
  }

  private static Consumer<InputSlice> sticks(YamlValue value) {
    List<Double> axes = value.asList().stream().map(axis -> axis.asNumber(-1, 1)).toList();
    if (axes.size() != 4) {
      throw value.fault("\"sticks\" takes four numbers: left x, left y, right x, right y");
    }
    return input -> input.controls.moveSticks(axes.get(0), axes.get(1), axes.get(2), axes.get(3));
  }
}
