package dev.kickturn.host.internal.world;

import dev.kickturn.catalog.internal.KnownEvent;
import dev.kickturn.catalog.internal.KnownFunction;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.host.drivers.Stubs;
import dev.kickturn.internal.link.Callback;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The answers that a test has set, and the calls that no slice has taken. */
public final class StubbedCalls implements Stubs {
  private static final int MOST_KEPT = 1000;

  private final World world;
  private final Map<String, Function<List<@Nullable Object>, @Nullable Object>> answers =
      new HashMap<>();
  private final Map<String, Deque<List<@Nullable Object>>> calls = new HashMap<>();
  private final Set<String> removed = new HashSet<>();
  private final Set<String> functions = new TreeSet<>();
  private final Set<String> events = new TreeSet<>(KnownEvent.names());

  /** The plugin whose call is being answered, and whose functions any method's arguments are. */
  private @Nullable Guest caller;

  StubbedCalls(World world) {
    this.world = world;
    KnownFunction.all().forEach(function -> functions.add(function.path()));
  }

  @Override
  public void answer(String function, @Nullable Object result) {
    answerWith(function, arguments -> result);
  }

  @Override
  public void answerWith(
      String function, Function<List<@Nullable Object>, @Nullable Object> result) {
    answers.put(known("function", function, functions), result);
  }

  @Override
  public List<List<@Nullable Object>> calls(String function) {
    return List.copyOf(
        calls.getOrDefault(known("function", function, functions), new ArrayDeque<>()));
  }

  @Override
  public Object object(String name, String... methods) {
    SimulatedObject object = new SimulatedObject();
    for (String method : methods) {
      String function = name + ":" + method;
      functions.add(function);
      object.define(
          method, given -> take(Objects.requireNonNull(caller), function, given.values()));
    }
    return object;
  }

  @Override
  public void send(String event, @Nullable Object... arguments) {
    world.send(known("event", event, events), TestValues.raw(Arrays.asList(arguments)).toArray());
  }

  @Override
  public void remove(String function) {
    removed.add(function.equals(PLACE) ? function : known("function", function, functions));
  }

  /** Makes a plugin's own names known. */
  public void declare(Manifest.Declared declared) {
    (declared.event() ? events : functions).add(declared.name());
  }

  public boolean isRemoved(String function) {
    return removed.contains(function);
  }

  public boolean isStubbed(String function) {
    return answers.containsKey(function);
  }

  /** Says whose code runs from now on. */
  public void setCaller(Guest plugin) {
    caller = plugin;
  }

  /** Records a call, and gives its stub's result or else none. */
  public @Nullable Object take(
      Guest plugin, String function, List<? extends @Nullable Object> arguments) {
    List<@Nullable Object> seen =
        Tables.mapEach(arguments, value -> forTest(value, plugin, function));
    Deque<List<@Nullable Object>> kept =
        calls.computeIfAbsent(function, first -> new ArrayDeque<>());
    if (kept.size() == MOST_KEPT) {
      kept.removeFirst();
    }
    kept.addLast(seen);
    return TestValues.result(answers.getOrDefault(function, any -> null).apply(seen));
  }

  private Object forTest(Object value, Guest plugin, String function) {
    if (value instanceof Callback callback) {
      callback.hold();
      return (Consumer<List<?>>)
          given ->
              world.later(
                  "",
                  () ->
                      plugin.call(
                          "a callback of " + function, callback, TestValues.raw(given).toArray()));
    }
    return value instanceof byte[] buffer ? buffer.clone() : value;
  }

  private static String known(String kind, String name, Set<String> names) {
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "The game has no %s %s, and no plugin declares one.%s"
              .formatted(kind, Text.quote(name), Spelling.didYouMean(name, names)));
    }
    return name;
  }
}
