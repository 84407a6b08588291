package dev.kickturn.internal.link;

import dev.kickturn.Vector;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What Luau does with raw values. On the JVM a value of the wrong type throws, so that a test finds
 * a declaration that is at fault. Indexes count from 0.
 */
@SuppressWarnings("unchecked") // A table is only ever filled by the code that made it.
public final class Raw {
  private Raw() {}

  /** The type is one that Luau's {@code type} gives. */
  @InGame("type($0)==$1")
  public static boolean is(@Nullable Object raw, String type) {
    return typeOf(raw).equals(type);
  }

  @InGame("$0")
  public static boolean isTrue(@Nullable Object raw) {
    return raw != null && !raw.equals(false);
  }

  @InGame("{}")
  public static Object newList() {
    return new ArrayList<>();
  }

  @InGame("{}")
  public static Object newTable() {
    return new LinkedHashMap<>();
  }

  @InGame("$0 or{}")
  public static Object orEmpty(@Nullable Object table) {
    return table == null ? Map.of() : table;
  }

  /** Adding nil does nothing, since a list has no holes. */
  @InGame("append($0,$1)")
  public static void add(Object list, @Nullable Object item) {
    if (item != null) {
      ((List<Object>) list).add(item);
    }
  }

  /** Sets an item of a list, or the one after its last. The position counts from 1. */
  @InGame("$0[$1]=$2")
  public static void setNumber(Object list, int position, double value) {
    List<Object> items = (List<Object>) list;
    if (position > items.size()) {
      items.add(value);
    } else {
      items.set(position - 1, value);
    }
  }

  @InGame("#$0")
  public static int length(@Nullable Object list) {
    return list(list).size();
  }

  /** As {@link #length}, for any table. */
  @InGame("#$0")
  static int sequenceLength(@Nullable Object table) {
    return table instanceof List<?> list ? list.size() : 0;
  }

  @InGame("$0[$1+1]")
  public static @Nullable Object item(@Nullable Object list, int index) {
    return index < length(list) ? list(list).get(index) : null;
  }

  @InGame("$0[$1]")
  public static @Nullable Object get(@Nullable Object table, @Nullable Object key) {
    if (table instanceof List<?>) {
      return key instanceof Double at && at >= 1 ? item(table, at.intValue() - 1) : null;
    }
    return expect(table, Map.class, "table").get(key);
  }

  @InGame("rawset($0,$1,$2)")
  public static void set(Object table, @Nullable Object key, @Nullable Object value) {
    Map<Object, Object> map = (Map<Object, Object>) table;
    if (value == null) {
      map.remove(key);
    } else {
      map.put(Objects.requireNonNull(key), value);
    }
  }

  /** A list, which is sorted so that both engines give one order. Nil has no keys. */
  @InGame("sortedKeys($0)")
  public static Object keys(@Nullable Object table) {
    if (table instanceof List<?> list) {
      return IntStream.rangeClosed(1, list.size()).asDoubleStream().boxed().toList();
    }
    return expect(orEmpty(table), Map.class, "table").keySet().stream().sorted().toList();
  }

  @InGame("gameFunction($0)")
  public static Object function(Receiver receiver) {
    return (Callback)
        given -> receiver.receive(item(given, 0), item(given, 1), item(given, 2), item(given, 3));
  }

  /** A method's results. The export calls the method in place. */
  public static List<@Nullable Object> invoke(
      @Nullable Object object, String method, @Nullable Object... arguments) {
    return ((GameObject) Objects.requireNonNull(object)).invoke(method, Arrays.asList(arguments));
  }

  @InGame("buffer.create($0)")
  public static Object newBuffer(int bytes) {
    return new byte[bytes];
  }

  /** The offset is a double, whose sums the export need not wrap. */
  @InGame("buffer.readf32($0,$1)")
  public static double readFloat(@Nullable Object buffer, double offset) {
    return bytes(buffer).getFloat((int) offset);
  }

  @InGame("buffer.writef32($0,$1,$2)")
  public static void writeFloat(@Nullable Object buffer, int offset, double value) {
    bytes(buffer).putFloat(offset, (float) value);
  }

  @InGame("type($0)")
  public static String typeOf(@Nullable Object raw) {
    if (raw instanceof List || raw instanceof Map || raw instanceof GameObject) {
      return "table";
    }
    if (raw instanceof Boolean || raw instanceof String || raw instanceof Vector) {
      return raw.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
    if (raw instanceof Number) {
      return "number";
    }
    if (raw instanceof Callback) {
      return "function";
    }
    return raw == null ? "nil" : raw instanceof byte[] ? "buffer" : raw.toString();
  }

  static ByteBuffer bytes(@Nullable Object buffer) {
    return ByteBuffer.wrap(expect(buffer, byte[].class, "buffer")).order(ByteOrder.LITTLE_ENDIAN);
  }

  static <T> T expect(@Nullable Object raw, Class<T> type, String declared) {
    if (raw == null || !type.isInstance(raw)) {
      throw new IllegalStateException(
          "The game gave a " + typeOf(raw) + " where a " + declared + " is declared");
    }
    return type.cast(raw);
  }

  private static List<?> list(@Nullable Object table) {
    return table instanceof Map<?, ?> map && map.isEmpty()
        ? List.of()
        : expect(table, List.class, "list");
  }
}
