package dev.kickturn.formats.internal.calls;

import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.internal.calls.Named;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a Java value is in Luau. Null is nil. */
public sealed interface Shape {
  /** The shapes that have no parts. */
  enum Simple implements Shape {
    NOTHING(void.class),
    /** Nil counts as false. */
    BOOLEAN(boolean.class),
    INTEGER(int.class),
    NUMBER(double.class),
    NUMBER_OR_NIL(Double.class),
    TEXT(String.class),
    /** A list of strings. */
    TEXTS(String[].class),
    VECTOR(Vector.class),
    /** The results {@code true}, or {@code false, why}. */
    OUTCOME(Outcome.class),
    /** A Boolean, Double or String; a table is a List or a Map with text keys, of such values. */
    ANY(Object.class);

    private final Class<?> type;

    Simple(Class<?> type) {
      this.type = type;
    }
  }

  /** A record, as a table whose keys are its components' names in snake case. */
  record Table(Class<?> type, List<Field> fields) implements Shape {}

  /** One component of a {@link Table}, in the order of the canonical constructor. */
  record Field(String key, Method accessor, Shape shape, boolean nullable) {}

  /** A functional interface that returns nothing, as a function that the game calls. */
  record Callback(Class<?> type, Method method, List<Shape> parameters) implements Shape {}

  /** An object of the game's, whose calls are methods: {@code ui:button(...)}. */
  record Handle(Class<?> type, List<CallShape> calls) implements Shape {}

  /** The shape of a type in a declaration. */
  static Shape of(Type declared) {
    Class<?> type =
        (Class<?>)
            (declared instanceof ParameterizedType generic ? generic.getRawType() : declared);
    for (Simple simple : Simple.values()) {
      if (simple.type == type) {
        return simple;
      }
    }
    if (type.isRecord()) {
      return new Table(type, Arrays.stream(type.getRecordComponents()).map(Shape::field).toList());
    }
    if (type.isAnnotationPresent(FunctionalInterface.class)) {
      return callback(type, declared);
    }
    if (type.isInterface()) {
      return new Handle(
          type,
          Arrays.stream(type.getMethods())
              .sorted(Comparator.comparing(Method::getName))
              .map(CallShape::of)
              .toList());
    }
    throw new IllegalArgumentException("The game has no shape for " + declared);
  }

  private static Field field(RecordComponent component) {
    Named named = component.getAnnotation(Named.class);
    return new Field(
        named != null
            ? named.value()
            : component.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT),
        component.getAccessor(),
        of(component.getGenericType()),
        component.getAnnotatedType().isAnnotationPresent(Nullable.class));
  }

  private static Callback callback(Class<?> type, Type declared) {
    Method method =
        Arrays.stream(type.getMethods())
            .filter(candidate -> Modifier.isAbstract(candidate.getModifiers()))
            .findFirst()
            .orElseThrow();
    List<Shape> parameters = new ArrayList<>();
    for (Type parameter : method.getGenericParameterTypes()) {
      int variable = Arrays.<Type>asList(type.getTypeParameters()).indexOf(parameter);
      parameters.add(
          of(
              variable < 0
                  ? parameter
                  : ((ParameterizedType) declared).getActualTypeArguments()[variable]));
    }
    return new Callback(type, method, parameters);
  }
}
