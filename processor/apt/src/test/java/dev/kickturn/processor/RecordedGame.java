package dev.kickturn.processor;

import dev.kickturn.Outcome;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.calls.Game;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Runs generated code against a game that agrees to everything and writes down each call. */
final class RecordedGame {
  private final Map<String, List<Object>> handlers = new HashMap<>();
  private final List<String> calls = new ArrayList<>();

  static RecordedGame start(ClassLoader classes) {
    RecordedGame game = new RecordedGame();
    Object proxy =
        Proxy.newProxyInstance(
            classes, new Class<?>[] {Game.class}, (self, method, args) -> game.call(method, args));
    entry(classes).start((Game) proxy);
    return game;
  }

  /** The calls since last asked. A log line is just its text. */
  List<String> calls() {
    List<String> since = List.copyOf(calls);
    calls.clear();
    return since;
  }

  List<String> load() {
    return fire("onLoad", handler -> ((Runnable) handler).run());
  }

  List<String> unload() {
    return fire("onUnload", handler -> ((Runnable) handler).run());
  }

  List<String> tick(double millis) {
    return fire("onTick", handler -> ((DoubleConsumer) handler).accept(millis));
  }

  @SuppressWarnings("unchecked")
  List<String> press(String action) {
    return fire("onAction", handler -> ((Consumer<String>) handler).accept(action));
  }

  List<Object> handlers(String registration) {
    return handlers.computeIfAbsent(registration, any -> new ArrayList<>());
  }

  private List<String> fire(String registration, Consumer<Object> call) {
    calls.clear();
    handlers(registration).forEach(call);
    return calls();
  }

  private Object call(Method method, Object[] arguments) {
    if (method.getName().startsWith("on")) {
      handlers(method.getName()).add(arguments[0]);
    } else if (method.getName().equals("log")) {
      calls.add((String) arguments[0]);
    } else {
      calls.add(method.getName() + Arrays.toString(arguments));
    }
    return method.getReturnType() == Outcome.class ? Outcome.done() : null;
  }

  private static PluginEntry entry(ClassLoader classes) {
    try {
      Class<?> entry = classes.loadClass("com.example.KickturnEntry");
      return entry.asSubclass(PluginEntry.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The entry class cannot be constructed", e);
    }
  }
}
