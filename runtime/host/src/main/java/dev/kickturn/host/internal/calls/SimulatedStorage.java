package dev.kickturn.host.internal.calls;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.StorageCalls;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One plugin's store. */
public final class SimulatedStorage implements StorageCalls {
  private final Guest guest;
  private final Map<String, Object> store;

  /** Made on first use, since few plugins need it and it is slow to start. */
  private static final class Json {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  public SimulatedStorage(Guest guest, Map<String, Object> store) {
    this.guest = guest;
    this.store = store;
  }

  @Override
  public @Nullable Object stored(String key) {
    return store.get(checkKey(key));
  }

  @Override
  public void store(String key, @Nullable Object value) {
    checkKey(key);
    if (value == null) {
      store.remove(key);
      guest.report(new Happenings.Stored(guest.id(), key, "nothing"));
      return;
    }
    Map<String, Object> next = new TreeMap<>(store);
    next.put(key, value);
    int bytes = Text.bytes(json(next));
    if (bytes > Limits.STORAGE_BYTES) {
      throw new IllegalArgumentException(
          "the store would be over " + Text.size(Limits.STORAGE_BYTES) + " of JSON");
    }
    store.put(key, value);
    guest.meter().note(Budget.STORAGE_BYTES, bytes);
    guest.report(new Happenings.Stored(guest.id(), key, Text.cut(json(value), Limits.LABEL_BYTES)));
  }

  @Override
  public double addToStored(String key, double amount) {
    if (!(store.getOrDefault(checkKey(key), 0.0) instanceof Double before)) {
      throw new IllegalArgumentException(Text.quote(key) + " holds no number to add to");
    }
    store(key, before + amount);
    return before + amount;
  }

  @Override
  public String[] storedKeys() {
    return store.keySet().toArray(String[]::new);
  }

  private static String checkKey(String key) {
    return Arguments.checkLength("the key", key, 1, Limits.STORAGE_KEY_BYTES);
  }

  private static String json(Object value) {
    checkFinite(value);
    try {
      return Json.MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("the value is not JSON: " + e.getOriginalMessage(), e);
    }
  }

  private static void checkFinite(Object value) {
    if (value instanceof Double number && !Double.isFinite(number)) {
      throw new IllegalArgumentException("JSON cannot hold " + number);
    } else if (value instanceof List<?> list) {
      list.forEach(SimulatedStorage::checkFinite);
    } else if (value instanceof Map<?, ?> map) {
      map.values().forEach(SimulatedStorage::checkFinite);
    }
  }
}
