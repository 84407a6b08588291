package dev.kickturn.host.internal.world;

import dev.kickturn.Vector;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.JsonText;
import dev.kickturn.internal.link.ByteStrings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Raw values to and from JSON, as the game turns them. What cannot be turned raises. */
public final class JsonValues {
  private static final int DEEPEST = 32;
  private static final double LARGEST_WHOLE = 0x1p53;

  private JsonValues() {}

  /** The game writes a whole number without a fraction. */
  public static String encode(@Nullable Object plain, boolean pretty) {
    return JsonText.write(
        Tables.map(
            plain,
            it ->
                it instanceof Double number
                        && number == Math.rint(number)
                        && Math.abs(number) <= LARGEST_WHOLE
                    ? (Object) number.longValue()
                    : it),
        pretty);
  }

  public static @Nullable Object decode(String text) {
    return decode("the text", ByteStrings.encode(text));
  }

  public static @Nullable Object decode(String place, byte[] file) {
    try {
      return raw(JsonText.read(place, file));
    } catch (InvalidInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** The value as JSON gives it back. */
  public static Object plain(Argument given) {
    return plain(given, 1);
  }

  public static double finite(double number) {
    if (!Double.isFinite(number)) {
      throw new IllegalArgumentException("JSON cannot hold " + number);
    }
    return number;
  }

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
    Map<String, Object> table = new TreeMap<>();
    if (value instanceof List<?> list) {
      // To the game an empty table is an object.
      return list.isEmpty()
          ? table
          : given.items().stream().map(item -> plain(item, depth + 1)).toList();
    }
    for (Object key :
        given.as(Map.class, "made of booleans, numbers, strings and tables").keySet()) {
      if (!(key instanceof String name)) {
        throw given.fault("must be a list, or have only strings as keys");
      }
      table.put(name, plain(given.field(name), depth + 1));
    }
    return table;
  }

  /** A null leaves a key out, and a hole in a list. */
  private static @Nullable Object raw(@Nullable Object json) {
    Map<Object, @Nullable Object> table = new LinkedHashMap<>();
    if (json instanceof List<?> list) {
      for (Object item : list) {
        table.put(table.size() + 1.0, raw(item));
      }
    } else if (json instanceof Map<?, ?> object) {
      object.forEach((key, item) -> table.put(key, raw(item)));
    } else {
      return json instanceof Number number ? (Object) number.doubleValue() : json;
    }
    boolean hasHoles = table.values().removeIf(Objects::isNull);
    return json instanceof List && !hasHoles ? List.copyOf(table.values()) : table;
  }
}
