package dev.kickturn.host.internal.calls;

import dev.kickturn.Outcome;
import dev.kickturn.formats.internal.rules.ActionNames;
import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Handlers;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.InputCalls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One plugin's actions and the combinations that set them off. */
public final class SimulatedInput implements InputCalls {
  private final Map<String, Optional<Combo>> actions = new LinkedHashMap<>();
  private final Guest guest;
  private final Handlers<Consumer<String>> handlers;

  private final Controls controls;

  public SimulatedInput(Guest guest, Controls controls) {
    this.guest = guest;
    this.controls = controls;
    handlers = new Handlers<>(guest, "action");
  }

  @Override
  public Outcome bind(String action, @Nullable String combo) {
    Arguments.reject(ActionNames.fault(action));
    Optional<Combo> keys = Optional.ofNullable(combo).map(Combo::parse);
    if (actions.size() == Limits.ACTIONS && !actions.containsKey(action)) {
      return Outcome.refused("a plugin binds at most " + Limits.ACTIONS + " actions");
    }
    actions.put(action, keys);
    guest.meter().note(Budget.ACTIONS, actions.size());
    return Outcome.done();
  }

  @Override
  public void onAction(Consumer<String> handler) {
    handlers.add(handler);
  }

  @Override
  public boolean key(Object key) {
    return controls.isDown(key);
  }

  @Override
  public @Nullable GamepadData gamepad() {
    return controls.gamepad();
  }

  public boolean binds(Combo combo) {
    return !actionsOf(combo).isEmpty();
  }

  public void press(Combo combo) {
    actionsOf(combo).forEach(action -> handlers.fire(handler -> handler.accept(action)));
  }

  private List<String> actionsOf(Combo combo) {
    return actions.entrySet().stream()
        .filter(
            entry -> entry.getValue().filter(bound -> controls.completes(combo, bound)).isPresent())
        .map(Map.Entry::getKey)
        .toList();
  }
}
