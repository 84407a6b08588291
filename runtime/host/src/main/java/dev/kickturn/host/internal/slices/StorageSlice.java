package dev.kickturn.host.internal.slices;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.kickturn.Vector;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Each plugin's store of JSON values. */
@AutoService(Slice.class)
public final class StorageSlice implements Slice {
  private static final int DEEPEST = 32;

  /** Made on first use, since few plugins need it and it is slow to start. */
  private static final class Json {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  @Override
  public void serve(Guest plugin) {
    Map<String, Object> store = plugin.data().storage();
    Functions functions = plugin.functions();
    functions.define("storage.get", it -> store.get(key(it)));
    functions.define("storage.keys", it -> List.copyOf(store.keySet()));
    functions.defineAction("storage.set", it -> set(plugin, it));
    functions.define("storage.add", it -> add(plugin, key(it), it.at(1).or(1).number()));
  }

  private static void set(Guest plugin, Arguments arguments) {
    String key = key(arguments);
    if (!arguments.isGiven(1)) {
      throw arguments.at(1).fault("is missing; give nil to delete a key");
    }
    if (arguments.at(1).isNil()) {
      plugin.data().storage().remove(key);
      plugin.report(new Happenings.Stored(plugin.id(), key, "nothing"));
    } else {
      put(plugin, key, plain(arguments.at(1), 1));
    }
  }

  private static double add(Guest plugin, String key, double amount) {
    if (!(plugin.data().storage().getOrDefault(key, 0.0) instanceof Number before)) {
      throw new IllegalArgumentException(Text.quote(key) + " holds no number to add to");
    }
    double sum = finite(before.doubleValue() + amount);
    put(plugin, key, sum);
    return sum;
  }

  private static void put(Guest plugin, String key, Object value) {
    Map<String, Object> next = new TreeMap<>(plugin.data().storage());
    next.put(key, value);
    int bytes = Text.bytes(json(next));
    if (bytes > Limits.STORAGE_BYTES) {
      throw new IllegalArgumentException(
          "the store would be over " + Text.size(Limits.STORAGE_BYTES) + " of JSON");
    }
    plugin.data().storage().put(key, value);
    plugin.meter().note(Budget.STORAGE_BYTES, bytes);
    plugin.report(
        new Happenings.Stored(plugin.id(), key, Text.cut(json(value), Limits.LABEL_BYTES)));
  }

  /** The value as JSON gives it back. */
  private static Object plain(Argument given, int depth) {
    Object value = given.value();
    if (value instanceof Boolean || value instanceof String) {
      return value;
    }
    if (value instanceof Number number) {
      return finite(number.doubleValue());
    }
    if (value instanceof Vector vector) {
      return List.of(finite(vector.x()), finite(vector.y()), finite(vector.z()));
    }
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("JSON nests at most " + DEEPEST + " deep");
    }
    if (value instanceof List) {
      return given.items().stream().map(item -> plain(item, depth + 1)).toList();
    }
    Map<String, Object> table = new TreeMap<>();
    for (Object key :
        given.as(Map.class, "made of booleans, numbers, strings and tables").keySet()) {
      if (!(key instanceof String name)) {
        throw given.fault("must be a list, or have only strings as keys");
      }
      table.put(name, plain(given.field(name), depth + 1));
    }
    return table;
  }

  private static double finite(double number) {
    if (!Double.isFinite(number)) {
      throw new IllegalArgumentException("JSON cannot hold " + number);
    }
    return number;
  }

  private static String key(Arguments arguments) {
    return Arguments.checkLength("the key", arguments.at(0).text(), 1, Limits.STORAGE_KEY_BYTES);
  }

  /** The game writes a whole number without a fraction. */
  private static String json(Object value) {
    UnaryOperator<Object> shorten =
        it ->
            it instanceof Double number && number == number.longValue()
                ? (Object) number.longValue()
                : it;
    try {
      return Json.MAPPER.writeValueAsString(Tables.mapEach(List.of(value), shorten).get(0));
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("the value is not JSON: " + e.getOriginalMessage(), e);
    }
  }
}
