package dev.kickturn.host.internal.luau;

import dev.kickturn.Vector;
import dev.kickturn.formats.internal.calls.Shape;
import dev.kickturn.formats.internal.calls.Shape.Simple;
import dev.kickturn.host.internal.base.Arguments;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the values of {@link Wire} and those that a {@link Shape} declares. A value that
 * does not fit raises an error that names its {@code place}, such as "argument 1 of log".
 */
final class Values {
  private final Callbacks callbacks;
  private final Map<Integer, Lent> handles = new HashMap<>();
  private int lastHandle;

  /** An object of the game's that Luau has a handle to. */
  record Lent(Object object, Shape.Handle shape) {}

  interface Reflection {
    @Nullable Object run() throws ReflectiveOperationException;
  }

  Values(Callbacks callbacks) {
    this.callbacks = callbacks;
  }

  @Nullable Object toJava(@Nullable Object value, Shape shape, boolean nullable, String place) {
    if (value == null) {
      if (shape == Simple.BOOLEAN) {
        return false;
      }
      if (nullable || shape == Simple.NUMBER_OR_NIL) {
        return null;
      }
      throw Arguments.missing(place);
    }
    if (shape instanceof Shape.Table record) {
      return toRecord(table(value, place), record, place);
    }
    if (shape instanceof Shape.Callback callback) {
      Wire.Function function = function(value, place);
      return callbacks.adopt(function, callback, arguments -> run(function, callback, arguments));
    }
    if (shape instanceof Shape.Handle handle) {
      String kind = "a " + handle.type().getSimpleName();
      Object object = lent(expect(value, Wire.Handle.class, kind, place), place).object();
      if (!handle.type().isInstance(object)) {
        throw mismatch(place, kind, value);
      }
      return object;
    }
    return switch ((Simple) shape) {
      case BOOLEAN -> expect(value, Boolean.class, "a boolean", place);
      case INTEGER -> integer(value, place);
      case NUMBER, NUMBER_OR_NIL -> expect(value, Double.class, "a number", place);
      case TEXT -> text(value, place);
      case TEXTS -> texts(value, place);
      case VECTOR -> expect(value, Vector.class, "a vector", place);
      case ANY -> data(value, place);
      case NOTHING, OUTCOME -> throw new IllegalStateException(shape + " is only for a result");
    };
  }

  @Nullable Object toLuau(@Nullable Object value, Shape shape) {
    if (value == null) {
      return null;
    }
    if (shape instanceof Shape.Table record) {
      Map<String, @Nullable Object> table = new LinkedHashMap<>();
      for (Shape.Field field : record.fields()) {
        table.put(
            field.key(), toLuau(reflect(() -> field.accessor().invoke(value)), field.shape()));
      }
      return table;
    }
    if (shape instanceof Shape.Handle handle) {
      handles.put(++lastHandle, new Lent(value, handle));
      return new Wire.Handle(lastHandle, handle.calls().stream().map(it -> it.name()).toList());
    }
    return value instanceof String[] texts ? Arrays.asList(texts) : value;
  }

  Lent lent(Wire.Handle handle, String user) {
    Lent lent = handles.get(handle.id());
    if (lent == null) {
      throw new IllegalArgumentException(
          user + ": the object is only for use inside the callback that it was given to");
    }
    return lent;
  }

  static String text(@Nullable Object value, String place) {
    return expect(value, String.class, "a string", place);
  }

  static Map<?, ?> table(Object value, String place) {
    return expect(value, Map.class, "a table", place);
  }

  static Wire.Function function(@Nullable Object value, String place) {
    return expect(value, Wire.Function.class, "a function", place);
  }

  /** A list of one result, which may be nil. */
  static List<@Nullable Object> one(@Nullable Object value) {
    return Collections.singletonList(value);
  }

  /** Throws what the invoked code throws. */
  static @Nullable Object reflect(Reflection invocation) {
    try {
      return invocation.run();
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException thrown
          ? thrown
          : new IllegalStateException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The handles among the arguments end with the call. */
  private void run(Wire.Function function, Shape.Callback shape, @Nullable Object[] arguments) {
    int firstHandle = lastHandle + 1;
    List<@Nullable Object> converted = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      converted.add(toLuau(arguments[i], shape.parameters().get(i)));
    }
    IntStream lentForTheCall = IntStream.rangeClosed(firstHandle, lastHandle);
    try {
      callbacks.run(function, converted);
    } finally {
      lentForTheCall.forEach(handles::remove);
    }
  }

  private Object toRecord(Map<?, ?> table, Shape.Table shape, String place) {
    List<@Nullable Object> components = new ArrayList<>();
    List<Class<?>> types = new ArrayList<>();
    for (Shape.Field field : shape.fields()) {
      String where = field.key() + " in " + place;
      components.add(toJava(table.get(field.key()), field.shape(), field.nullable(), where));
      types.add(field.accessor().getReturnType());
    }
    return Objects.requireNonNull(
        reflect(
            () ->
                shape
                    .type()
                    .getConstructor(types.toArray(Class<?>[]::new))
                    .newInstance(components.toArray())));
  }

  private static int integer(Object value, String place) {
    double number = expect(value, Double.class, "a number", place);
    if ((int) number != number) {
      throw new IllegalArgumentException(place + " must be a whole number, not " + number);
    }
    return (int) number;
  }

  private static String[] texts(Object value, String place) {
    if (!(value instanceof Map<?, ?> table && isList(table))) {
      throw mismatch(place, "a list of strings", value);
    }
    return IntStream.rangeClosed(1, table.size())
        .mapToObj(i -> text(table.get((double) i), "item " + i + " in " + place))
        .toArray(String[]::new);
  }

  /** An empty table is a list. */
  private static Object data(@Nullable Object value, String place) {
    if (value instanceof Boolean || value instanceof Double || value instanceof String) {
      return value;
    }
    if (!(value instanceof Map<?, ?> table)) {
      throw mismatch(place, "made of booleans, numbers, strings and tables", value);
    }
    if (isList(table)) {
      return IntStream.rangeClosed(1, table.size())
          .mapToObj(i -> data(table.get((double) i), place))
          .toList();
    }
    Map<String, Object> map = new LinkedHashMap<>();
    table.forEach((key, item) -> map.put(text(key, "a key in " + place), data(item, place)));
    return map;
  }

  private static boolean isList(Map<?, ?> table) {
    return IntStream.rangeClosed(1, table.size()).allMatch(i -> table.containsKey((double) i));
  }

  private static <T> T expect(@Nullable Object value, Class<T> type, String kind, String place) {
    if (!type.isInstance(value)) {
      throw mismatch(place, kind, value);
    }
    return Objects.requireNonNull(type.cast(value));
  }

  private static IllegalArgumentException mismatch(
      String place, String kind, @Nullable Object value) {
    return value == null
        ? Arguments.missing(place)
        : new IllegalArgumentException(place + " must be " + kind + ", not " + Wire.kindOf(value));
  }
}
