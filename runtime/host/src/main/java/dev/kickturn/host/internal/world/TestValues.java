package dev.kickturn.host.internal.world;

import dev.kickturn.Clip;
import dev.kickturn.Colour;
import dev.kickturn.Outcome;
import dev.kickturn.Quaternion;
import dev.kickturn.Result;
import dev.kickturn.Vector;
import dev.kickturn.binding.AsResults;
import dev.kickturn.binding.AsValue;
import dev.kickturn.binding.Named;
import dev.kickturn.internal.link.GameObject;
import dev.kickturn.internal.link.Handle;
import dev.kickturn.internal.link.Values;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a test gives into raw values, by the rules of declarations. It uses reflection, since
 * the test's classes are not the plugin's.
 */
final class TestValues {
  private TestValues() {}

  static List<@Nullable Object> raw(List<?> values) {
    List<@Nullable Object> raw = new ArrayList<>();
    values.forEach(value -> raw.add(rawValue(value)));
    return raw;
  }

  /** As the result of a definition. */
  static @Nullable Object result(@Nullable Object value) {
    if (value instanceof Result<?> asked) {
      return asked.ok() ? rawValue(asked.value()) : asked;
    }
    if (value != null && value.getClass().isAnnotationPresent(AsResults.class)) {
      return new Tables.Results(raw(new ArrayList<>(components(value).values())));
    }
    return value instanceof Outcome ? value : rawValue(value);
  }

  private static @Nullable Object rawValue(@Nullable Object value) {
    if (value == null
        || value instanceof Boolean
        || value instanceof String
        || value instanceof byte[]
        || value instanceof GameObject) {
      return value;
    } else if (value instanceof Number number) {
      return number.doubleValue();
    } else if (value instanceof Vector vector) {
      return Values.raw(vector);
    } else if (value instanceof Quaternion turn) {
      return Values.raw(turn);
    } else if (value instanceof Colour colour) {
      return Values.raw(colour);
    } else if (value instanceof Clip clip) {
      return clip.name();
    } else if (value instanceof Handle) {
      return Handle.rawOf(value);
    } else if (value instanceof Optional<?> optional) {
      return rawValue(optional.orElse(null));
    } else if (value instanceof OptionalDouble optional) {
      return optional.isPresent() ? optional.getAsDouble() : null;
    } else if (value instanceof OptionalInt optional) {
      return optional.isPresent() ? rawValue(optional.getAsInt()) : null;
    } else if (value instanceof Enum<?> constant) {
      return word(constant);
    } else if (value instanceof List<?> list) {
      return raw(list);
    } else if (value.getClass().isArray()) {
      return raw(
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList());
    } else if (value.getClass().isAnnotationPresent(AsValue.class)) {
      return rawValue(components(value).values().iterator().next());
    }
    Map<@Nullable Object, @Nullable Object> table = new LinkedHashMap<>();
    (value instanceof Map<?, ?> map ? map : components(value))
        .forEach((key, item) -> table.put(rawValue(key), rawValue(item)));
    table.values().removeIf(Objects::isNull);
    return table;
  }

  private static String word(Enum<?> constant) {
    try {
      return name(constant.getDeclaringClass().getField(constant.name()), constant.name());
    } catch (NoSuchFieldException e) {
      throw new LinkageError("An enum has a field for each constant", e);
    }
  }

  /** Those of a record or a Kotlin data class, whose first fields are its constructor's. */
  private static Map<String, @Nullable Object> components(Object value) {
    Class<?> type = value.getClass();
    List<Field> fields =
        Stream.of(type.getDeclaredFields())
            .filter(field -> !java.lang.reflect.Modifier.isStatic(field.getModifiers()))
            .limit(type.isRecord() ? Long.MAX_VALUE : dataComponents(type))
            .toList();
    Map<String, @Nullable Object> components = new LinkedHashMap<>();
    try {
      Parameter[] parameters =
          type.getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new))
              .getParameters();
      for (int i = 0; i < fields.size(); i++) {
        Field field = fields.get(i);
        field.setAccessible(true);
        AnnotatedElement named = field.isAnnotationPresent(Named.class) ? field : parameters[i];
        components.put(name(named, field.getName()), field.get(value));
      }
    } catch (ReflectiveOperationException e) {
      throw cannotCross(type);
    }
    return components;
  }

  private static long dataComponents(Class<?> type) {
    long count =
        Stream.of(type.getMethods()).filter(it -> it.getName().matches("component\\d+")).count();
    if (count == 0) {
      throw cannotCross(type);
    }
    return count;
  }

  private static String name(AnnotatedElement element, String own) {
    Named named = element.getAnnotation(Named.class);
    return named != null
        ? named.value()
        : own.replaceAll("(?<=[a-z0-9])([A-Z])", "_$1").toLowerCase(Locale.ROOT);
  }

  private static IllegalArgumentException cannotCross(Class<?> type) {
    return new IllegalArgumentException("The game has no value like a " + type.getName());
  }
}
