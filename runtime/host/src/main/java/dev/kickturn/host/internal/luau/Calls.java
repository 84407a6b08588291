package dev.kickturn.host.internal.luau;

import dev.kickturn.Outcome;
import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.formats.internal.calls.Shape;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Permissions;
import dev.kickturn.internal.calls.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries out a script's calls as their declarations say. Each gives Luau's list of results. */
final class Calls {
  private final Object game;
  private final Permissions permissions;
  private final Unsimulated unsimulated;
  private final Values values;
  private final Map<String, CallShape> functions = new LinkedHashMap<>();
  private final Map<String, CallShape> events = new LinkedHashMap<>();

  /** The game is any object that has the declared methods. */
  Calls(
      Object game,
      List<CallShape> declared,
      Permissions permissions,
      Unsimulated unsimulated,
      Values values) {
    this.game = game;
    this.permissions = permissions;
    this.unsimulated = unsimulated;
    this.values = values;
    declared.forEach(call -> (call.event() ? events : functions).put(call.name(), call));
  }

  /** Each function's path under {@code reskate}. */
  List<String> paths() {
    return List.copyOf(functions.keySet());
  }

  Unsimulated unsimulated() {
    return unsimulated;
  }

  List<@Nullable Object> call(String path, List<@Nullable Object> arguments) {
    CallShape call = functions.get(path);
    if (call == null) {
      throw new IllegalStateException("The driver called " + path);
    }
    return invoke(game, call, arguments, 0);
  }

  /** {@code reskate.on}: the event's name, then what its declaration takes. */
  List<@Nullable Object> on(List<@Nullable Object> arguments) {
    String name = Values.text(at(arguments, 0), Arguments.place(0, "on"));
    CallShape event = events.get(name);
    if (event == null) {
      throw Unsimulated.unknownEvent(name, events.keySet());
    }
    return invoke(game, event, arguments, 1);
  }

  /** A handle's method, whose first argument is the handle. */
  List<@Nullable Object> method(String name, List<@Nullable Object> arguments) {
    if (at(arguments, 0) instanceof Wire.Handle handle) {
      Values.Lent lent = values.lent(handle, name);
      for (CallShape call : lent.shape().calls()) {
        if (call.name().equals(name)) {
          return invoke(lent.object(), call, arguments.subList(1, arguments.size()), 0);
        }
      }
    }
    throw new IllegalArgumentException(
        "%s is a method: call it on its object with a colon, as in it:%s(...)"
            .formatted(name, name));
  }

  private List<@Nullable Object> invoke(
      Object target, CallShape call, List<@Nullable Object> given, int first) {
    permissions.check(call);
    String title = Arguments.title(call);
    List<@Nullable Object> arguments = new ArrayList<>();
    int position = first;
    for (CallShape.Argument argument : call.arguments()) {
      Object value = at(given, position);
      String place = Arguments.place(position, title);
      Option option = argument.option();
      if (option == null) {
        arguments.add(values.toJava(value, argument.shape(), argument.nullable(), place));
        position++;
      } else {
        Map<?, ?> options = value == null ? Map.of() : Values.table(value, place);
        arguments.add(option(options, option, argument.shape(), title));
      }
    }
    Object result = Values.reflect(() -> call.method().invoke(target, arguments.toArray()));
    if (result instanceof Outcome outcome) {
      return outcome.ok() ? List.of(true) : List.of(false, outcome.why());
    }
    return call.result() == Shape.Simple.NOTHING
        ? List.of()
        : Values.one(values.toLuau(result, call.result()));
  }

  private @Nullable Object option(Map<?, ?> options, Option option, Shape shape, String call) {
    Object value = options.get(option.name());
    if (value == null && (shape == Shape.Simple.NUMBER || shape == Shape.Simple.INTEGER)) {
      value = option.fallback();
    }
    return values.toJava(value, shape, true, "the option " + option.name() + " of " + call);
  }

  private static @Nullable Object at(List<@Nullable Object> arguments, int index) {
    return index < arguments.size() ? arguments.get(index) : null;
  }
}
