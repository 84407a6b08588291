package dev.kickturn.processor;

import dev.kickturn.internal.link.Callback;
import dev.kickturn.internal.link.Entry;
import dev.kickturn.internal.link.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs generated code against a game that agrees to everything and writes down each call. */
final class RecordedGame implements Link {
  private final Map<Object, List<Callback>> handlers = new HashMap<>();
  private final List<String> calls = new ArrayList<>();
  private final Map<String, Object> answers =
      new HashMap<>(Map.of("input.bind", true, "animation.replace", true, "animation.play", true));

  static RecordedGame start(ClassLoader classes) {
    RecordedGame game = new RecordedGame();
    entry(classes).start(game);
    return game;
  }

  /** The calls since last asked. A log line is just its text. */
  List<String> calls() {
    List<String> since = List.copyOf(calls);
    calls.clear();
    return since;
  }

  void answer(String path, Object result) {
    answers.put(path, result);
  }

  List<String> load() {
    return fire("load");
  }

  List<String> unload() {
    return fire("unload");
  }

  List<String> tick(double millis) {
    return fire("tick", millis);
  }

  List<String> press(String action) {
    return fire("action", action);
  }

  List<Callback> handlers(String event) {
    return handlers.computeIfAbsent(event, any -> new ArrayList<>());
  }

  List<String> fire(String event, Object... arguments) {
    calls.clear();
    handlers(event).forEach(handler -> handler.call(List.of(arguments)));
    return calls();
  }

  @Override
  public List<Object> call(String path, Object... arguments) {
    switch (path) {
      case "on" -> handlers((String) arguments[0]).add((Callback) arguments[1]);
      case "log" -> calls.add((String) arguments[0]);
      default -> calls.add(path + Arrays.toString(arguments));
    }
    return Stream.ofNullable(answers.get(path)).toList();
  }

  @Override
  public boolean has(String path) {
    return !path.startsWith("kickturn.");
  }

  private static Entry entry(ClassLoader classes) {
    try {
      Class<?> entry = classes.loadClass("com.example.KickturnEntry");
      return entry.asSubclass(Entry.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The entry class cannot be constructed", e);
    }
  }
}
