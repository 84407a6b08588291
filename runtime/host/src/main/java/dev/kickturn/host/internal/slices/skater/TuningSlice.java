package dev.kickturn.host.internal.slices.skater;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.host.drivers.TuningDriver;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values of the physics, and which plugin has set each. */
@AutoService(Slice.class)
public final class TuningSlice implements Slice, TuningDriver {
  private static final int MOST_FOUND = 64;

  private final Map<String, Value> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private record Value(String id, double stock, double now, @Nullable Guest tuner) {
    Value released() {
      return new Value(id, stock, stock, null);
    }

    Object table() {
      int dot = id.indexOf('.');
      return Tables.of(
          "id",
          id,
          "label",
          id.substring(dot + 1),
          "group",
          id.substring(0, Math.max(0, dot)),
          "kind",
          "number",
          "value",
          now,
          "stock",
          stock,
          "tuner",
          tuner == null ? null : tuner.id());
    }
  }

  @Override
  public void add(String id, double stock) {
    values.put(id, new Value(id, stock, stock, null));
  }

  @Override
  public double value(String id) {
    return find(id).value().now();
  }

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define("physics.tuning", it -> read(find(id(it))));
    functions.define("physics.find", it -> search(it.at(0).text().toLowerCase(Locale.ROOT)));
    functions.define("physics.tune", it -> tune(plugin, find(id(it)), it.at(1)));
    plugin.whenStopped(
        () -> values.replaceAll((id, it) -> plugin.equals(it.tuner()) ? it.released() : it));
  }

  private static Object read(Result<Value> found) {
    return found.ok() ? found.value().table() : found;
  }

  private Result<Value> find(String id) {
    Value value = values.get(id);
    return value == null
        ? Result.refused("no tuning value is called \"" + id + "\"")
        : Result.of(value);
  }

  private List<Object> search(String words) {
    return values.values().stream()
        .filter(it -> Stream.of(words.split(" ", -1)).allMatch(word -> fits(it.id(), word)))
        .limit(MOST_FOUND)
        .map(Value::table)
        .toList();
  }

  private static boolean fits(String id, String word) {
    String lower = id.toLowerCase(Locale.ROOT);
    return word.startsWith("!") ? !lower.contains(word.substring(1)) : lower.contains(word);
  }

  private Outcome tune(Guest plugin, Result<Value> found, Argument given) {
    Optional<Double> number =
        given
            .given()
            .map(it -> it.value() instanceof Boolean on ? (on ? 1 : 0) : it.number(-1e6, 1e6));
    if (!found.ok()) {
      return Outcome.refused(found.why());
    }
    Value old = found.value();
    Guest tuner = Objects.requireNonNullElse(old.tuner(), plugin);
    if (!tuner.equals(plugin)) {
      return number.isEmpty() ? Outcome.done() : Outcome.refused(tuner.id() + " tunes " + old.id());
    }
    values.put(
        old.id(),
        number.map(it -> new Value(old.id(), old.stock(), it, plugin)).orElse(old.released()));
    return Outcome.done();
  }

  private static String id(Arguments arguments) {
    return Arguments.checkLength("the id", arguments.at(0).text(), 1, 200);
  }
}
