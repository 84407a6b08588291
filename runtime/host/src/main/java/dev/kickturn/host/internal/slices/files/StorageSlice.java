package dev.kickturn.host.internal.slices.files;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.JsonValues;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Each plugin's store of JSON values. */
@AutoService(Slice.class)
public final class StorageSlice implements Slice {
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
      put(plugin, key, JsonValues.plain(arguments.at(1)));
    }
  }

  private static double add(Guest plugin, String key, double amount) {
    if (!(plugin.data().storage().getOrDefault(key, 0.0) instanceof Number before)) {
      throw new IllegalArgumentException(Text.quote(key) + " holds no number to add to");
    }
    double sum = JsonValues.finite(before.doubleValue() + amount);
    put(plugin, key, sum);
    return sum;
  }

  private static void put(Guest plugin, String key, Object value) {
    Map<String, Object> next = new TreeMap<>(plugin.data().storage());
    next.put(key, value);
    int bytes = Text.bytes(JsonValues.encode(next, false));
    if (bytes > Limits.STORAGE_BYTES) {
      throw new IllegalArgumentException(
          "the store is full: it would be over " + Text.size(Limits.STORAGE_BYTES) + " of JSON");
    }
    plugin.data().storage().put(key, value);
    plugin.meter().note(Budget.STORAGE_BYTES, bytes);
    String shown = Text.cut(JsonValues.encode(value, false), Limits.LABEL_BYTES);
    plugin.report(new Happenings.Stored(plugin.id(), key, shown));
  }

  private static String key(Arguments arguments) {
    return Arguments.checkLength("the key", arguments.at(0).text(), 1, Limits.STORAGE_KEY_BYTES);
  }
}
