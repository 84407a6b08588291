package dev.kickturn.host.internal.world;

import dev.kickturn.Vector;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.link.Callback;
import dev.kickturn.internal.link.Raw;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An argument, or a part of one. It is read as the game reads it: a number passes for text and a
 * numeral for a number, and anything but nil and false is true. What does not fit raises.
 */
public record Argument(@Nullable Object value, Supplier<String> place) {
  private static final Pattern NUMERAL =
      Pattern.compile("\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?\\s*");
  private static final double WORLD_REACH = 1e5;

  private static final double SHORTEST_ROTATION = 1e-4;
  private static final Map<String, Integer> JOINTS =
      new TreeMap<>(
          Map.of(
              "root", 1, "hips", 7, "spine", 42, "right_hand", 49, "head", 103, "left_hand", 278));

  /** Empty for nil. */
  public Optional<Argument> given() {
    return isNil() ? Optional.empty() : Optional.of(this);
  }

  public boolean isNil() {
    return value == null;
  }

  public Argument or(Object fallback) {
    return isNil() ? new Argument(fallback, place) : this;
  }

  public boolean flag() {
    return Raw.isTrue(value);
  }

  public double number() {
    if (value instanceof String text && NUMERAL.matcher(text).matches()) {
      return Double.parseDouble(text);
    }
    return as(Number.class, "a number").doubleValue();
  }

  public double number(double min, double max) {
    double number = number();
    if (number >= min && number <= max) {
      return number;
    }
    throw fault("must be from %s to %s, not %s", Text.number(min), Text.number(max), shown());
  }

  public double finite() {
    if (!Double.isFinite(number())) {
      throw fault("must be finite, not %s", shown());
    }
    return number();
  }

  /** A fraction is cut off. */
  public int whole() {
    return (int) number();
  }

  public String text() {
    return value instanceof Number ? shown() : as(String.class, "a string");
  }

  public String word(List<String> words) {
    if (words.contains(text())) {
      return text();
    }
    throw fault("must be one of %s, not %s", String.join(", ", words), Text.quote(text()));
  }

  /** Any value as text. */
  public String shown() {
    if (value instanceof Number boxed) {
      double number = boxed.doubleValue();
      return Double.isFinite(number)
          ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
          : number > 0 ? "inf" : number < 0 ? "-inf" : "nan";
    }
    if (value instanceof Vector vector) {
      return DoubleStream.of(vector.x(), vector.y(), vector.z())
          .mapToObj(part -> new Argument(part, place).shown())
          .collect(Collectors.joining(", "));
    }
    return value instanceof String || value instanceof Boolean
        ? value.toString()
        : Raw.typeOf(value);
  }

  /** A place or a direction in the world. */
  public Vector3 vector() {
    return vector(WORLD_REACH);
  }

  public Vector3 vector(double reach) {
    Vector vector = as(Vector.class, "a vector");
    if (Math.abs(vector.x()) <= reach
        && Math.abs(vector.y()) <= reach
        && Math.abs(vector.z()) <= reach) {
      return new Vector3(vector.x(), vector.y(), vector.z());
    }
    throw fault("must be within %s on each axis, not %s", Text.number(reach), shown());
  }

  /** A list of four numbers, which is normalised. */
  public Rotation rotation() {
    List<Argument> parts = items();
    if (parts.size() >= 4) {
      Rotation given =
          new Rotation(
              (float) parts.get(0).number(),
              (float) parts.get(1).number(),
              (float) parts.get(2).number(),
              (float) parts.get(3).number());
      double length = Math.sqrt(given.dot(given));
      if (length > SHORTEST_ROTATION && Double.isFinite(length)) {
        return given.normalised();
      }
    }
    throw fault("must be four finite numbers {x, y, z, w}, with a length");
  }

  /** A table's {@code angles}, or else its {@code rotation}. */
  public Optional<Rotation> turn() {
    Optional<Rotation> rotation = field("rotation").given().map(Argument::rotation);
    return field("angles")
        .given()
        .map(it -> it.vector().times(Math.PI / 180))
        .map(
            it ->
                Rotation.about(Vector3.X, it.x())
                    .times(Rotation.about(Vector3.Y, it.y()))
                    .times(Rotation.about(Vector3.Z, it.z())))
        .or(() -> rotation);
  }

  /** A joint's number, or one of the few names that the game knows. */
  public int joint() {
    if (value instanceof String) {
      return Objects.requireNonNull(JOINTS.get(word(List.copyOf(JOINTS.keySet()))));
    }
    if (number(0, SkaterRig.JOINTS - 1) != whole()) {
      throw fault("must be a whole number, not %s", shown());
    }
    return whole();
  }

  /** A table's keys, each with its value. */
  public List<Map.Entry<Argument, Argument>> entries() {
    if (value instanceof List) {
      List<Argument> items = items();
      return IntStream.range(0, items.size())
          .mapToObj(
              i -> Map.entry(new Argument(i + 1.0, () -> "a key in " + place.get()), items.get(i)))
          .toList();
    }
    Map<?, ?> table = as(Map.class, "a table");
    return table.entrySet().stream()
        .map(
            it -> {
              Argument key = new Argument(it.getKey(), () -> "a key in " + place.get());
              return Map.entry(
                  key, new Argument(it.getValue(), () -> key.shown() + " in " + place.get()));
            })
        .toList();
  }

  /** A function that the host will call later. */
  public Callback callback() {
    Callback callback = as(Callback.class, "a function");
    callback.hold();
    return callback;
  }

  /** Nil has no fields, as for options that are left out. */
  public Argument field(String key) {
    Object found = isNil() || value instanceof List ? null : as(Map.class, "a table").get(key);
    return new Argument(found, () -> key + " in " + place.get());
  }

  public List<Argument> items() {
    List<?> items =
        value instanceof Map<?, ?> map && map.isEmpty() ? List.of() : as(List.class, "a list");
    return IntStream.range(0, items.size())
        .mapToObj(i -> new Argument(items.get(i), () -> "item " + (i + 1) + " in " + place.get()))
        .toList();
  }

  public <T> T as(Class<T> type, String kind) {
    if (value == null) {
      throw fault("is missing");
    }
    if (!type.isInstance(value)) {
      throw fault("must be %s, not a %s", kind, Raw.typeOf(value));
    }
    return type.cast(value);
  }

  /** The problem reads on from the argument's place. */
  @SuppressWarnings("AnnotateFormatMethod") // Its annotation would be a dependency.
  public IllegalArgumentException fault(String problem, Object... parts) {
    return new IllegalArgumentException(place.get() + " " + problem.formatted(parts));
  }
}
