package dev.kickturn.host.contracts;

import dev.kickturn.Clip;
import dev.kickturn.binding.Buffer;
import dev.kickturn.binding.GameValue;
import dev.kickturn.binding.Otherwise;
import dev.kickturn.internal.calls.LayerCalls;
import dev.kickturn.internal.link.Handle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Calls each declared method of a binding, and of every object that it hands out. */
final class Caller {
  private final int round;

  Caller(int round) {
    this.round = round;
  }

  void callAll(Class<?> declaration, Object binding) throws Throwable {
    for (Method method : declaration.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers()) && !takesOwnTable(method)) {
        try {
          useIfObject(
              method.invoke(
                  binding,
                  Stream.of(method.getGenericParameterTypes()).map(this::valueOf).toArray()));
        } catch (InvocationTargetException e) {
          throw new AssertionError(method + ": " + e.getCause().getMessage(), e.getCause());
        }
      }
    }
  }

  /** The animator fills this table itself, so its own tests say what is in it. */
  private static boolean takesOwnTable(Method method) {
    return method.getDeclaringClass() == LayerCalls.class && method.getName().equals("pose");
  }

  private void useIfObject(Object value) throws Throwable {
    if (value instanceof Handle && !(value instanceof Buffer || value instanceof GameValue)) {
      callAll(value.getClass().getInterfaces()[0], value);
    }
  }

  private Object valueOf(Type generic) {
    Type[] parts = generic instanceof ParameterizedType it ? it.getActualTypeArguments() : null;
    Class<?> type =
        (Class<?>) (generic instanceof ParameterizedType it ? it.getRawType() : generic);
    if (type.isEnum()) {
      return wordOf(type);
    }
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), 1);
      Array.set(array, 0, valueOf(type.getComponentType()));
      return array;
    }
    return switch (type.getSimpleName()) {
      case "boolean", "Boolean" -> true;
      case "int", "Integer" -> 1;
      case "double", "Double" -> 1.0;
      case "String" -> ContractedGame.ANY_TEXT;
      case "Clip" -> Clip.named(ContractedGame.ANY_TEXT);
      case "Buffer" -> Buffer.allocate(40);
      case "GameValue" -> GameValue.of(1);
      case "OptionalDouble" -> OptionalDouble.of(1);
      case "Optional" -> Optional.of(valueOf(parts[0]));
      case "List" -> List.of(valueOf(parts[0]));
      case "Map" -> Map.of(valueOf(parts[0]), valueOf(parts[1]));
      default -> type.isRecord() ? record(type) : callback(type);
    };
  }

  /** The constant for unknown words is only ever read. */
  private Object wordOf(Class<?> type) {
    List<String> names =
        Stream.of(type.getFields())
            .filter(it -> it.isEnumConstant() && !it.isAnnotationPresent(Otherwise.class))
            .map(Field::getName)
            .toList();
    return Stream.of(type.getEnumConstants())
        .filter(it -> it.toString().equals(names.get(round % names.size())))
        .findFirst()
        .orElseThrow();
  }

  private Object record(Class<?> type) {
    RecordComponent[] parts = type.getRecordComponents();
    try {
      return type.getConstructor(
              Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
          .newInstance(Stream.of(parts).map(part -> valueOf(part.getGenericType())).toArray());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot make a " + type, e);
    }
  }

  private Object callback(Class<?> type) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          for (Object argument : arguments == null ? new Object[0] : arguments) {
            useIfObject(argument);
          }
          return null;
        };
    return Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {type}, handler);
  }
}
