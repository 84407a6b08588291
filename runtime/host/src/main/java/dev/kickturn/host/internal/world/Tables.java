package dev.kickturn.host.internal.world;

import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.Vector;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Makes raw values for plugins. */
public final class Tables {
  private Tables() {}

  /** Several results of one call. */
  public record Results(List<@Nullable Object> values) {}

  /**
   * A table of keys and values in turn. A null value is left out, and a vector or rotation is
   * converted.
   */
  public static Map<Object, Object> of(@Nullable Object... keysAndValues) {
    Map<Object, Object> table = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      Object value = keysAndValues[i + 1];
      if (value != null) {
        table.put(
            Objects.requireNonNull(keysAndValues[i]),
            value instanceof Vector3 exact
                ? vector(exact)
                : value instanceof Rotation turn ? rotation(turn) : value);
      }
    }
    return table;
  }

  /** The game's vectors hold floats. */
  public static Vector vector(Vector3 exact) {
    return new Vector((float) exact.x(), (float) exact.y(), (float) exact.z());
  }

  public static List<Double> rotation(Rotation exact) {
    return DoubleStream.of(exact.x(), exact.y(), exact.z(), exact.w())
        .mapToObj(part -> (double) (float) part)
        .toList();
  }

  /** Its position, its rotation and the mean of its scales. */
  public static Map<Object, Object> placement(Transform joint) {
    Vector3 scale = joint.scale();
    return of(
        "position",
        joint.position(),
        "rotation",
        joint.rotation(),
        "scale",
        (double) (float) ((scale.x() + scale.y() + scale.z()) / 3));
  }

  /** What a call returns for a definition's result. */
  public static List<@Nullable Object> results(@Nullable Object result) {
    if (result instanceof Outcome outcome) {
      return outcome.ok() ? List.of(true) : List.of(false, outcome.why());
    }
    if (result instanceof Result<?> asked) {
      return asked.ok() ? List.of(asked.value()) : Arrays.asList(null, asked.why());
    }
    return result instanceof Results several ? several.values() : Collections.singletonList(result);
  }

  /** A deep copy, with a change to each value that is neither nil nor a table. */
  public static List<@Nullable Object> mapEach(
      List<? extends @Nullable Object> values, UnaryOperator<Object> change) {
    List<@Nullable Object> changed = new ArrayList<>();
    values.forEach(value -> changed.add(map(value, change)));
    return changed;
  }

  static @Nullable Object map(@Nullable Object value, UnaryOperator<Object> change) {
    if (value instanceof List<?> list) {
      return mapEach(list, change);
    }
    if (value instanceof Map<?, ?> table) {
      Map<@Nullable Object, @Nullable Object> changed = new LinkedHashMap<>();
      table.forEach((key, item) -> changed.put(map(key, change), map(item, change)));
      changed.values().removeIf(Objects::isNull);
      return changed;
    }
    return value == null ? null : change.apply(value);
  }

  public static Function<Arguments, @Nullable Object> givingNothing(Consumer<Arguments> action) {
    return arguments -> {
      action.accept(arguments);
      return new Results(List.of());
    };
  }
}
