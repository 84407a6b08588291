package dev.kickturn.luau.internal.ir;

import dev.kickturn.classlib.internal.Callbacks;
import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.classlib.internal.Faults;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.internal.link.Receiver;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;

/** The methods of the overlay that the compiler and the Luau runtime know by name. */
public final class Support {
  /** After a missing class's name, it gives an empty class that a class literal can stand for. */
  public static final String ONLY_NAMED = ";named";

  /** Stands in each try block during the analysis, for what the runtime itself may throw. */
  public static final MethodReference ANY_FAULT =
      new MethodReference(Faults.class, "any", void.class);

  /** The public methods of {@link Callbacks}, by the name that Luau code calls them. */
  public static final Map<String, MethodReference> CALLBACKS =
      Arrays.stream(Callbacks.class.getDeclaredMethods())
          .filter(method -> Modifier.isPublic(method.getModifiers()))
          .collect(Collectors.toUnmodifiableMap(method -> method.getName(), Support::reference));

  /** How the game calls a plugin's function. */
  public static final MethodDescriptor RECEIVE =
      reference(Receiver.class.getMethods()[0]).getDescriptor();

  private Support() {}

  /**
   * What {@link dev.kickturn.internal.link.InGame#needs} said, before that annotation became a
   * {@link Luau}.
   */
  public static Optional<String> neededFunction(MethodReader method) {
    return luauValue(method, "needs").map(AnnotationValue::getString);
  }

  /** The {@link Luau#effect} of a method that has a template. */
  public static Effect effect(MethodReader method) {
    return luauValue(method, "effect")
        .map(value -> Effect.valueOf(value.getEnumValue().getFieldName()))
        .orElse(Effect.ACTS);
  }

  /** See {@link Luau#replacesNull}. */
  public static boolean replacesNull(MethodReader method) {
    return luauValue(method, "replacesNull").map(AnnotationValue::getBoolean).orElse(false);
  }

  /** The Luau that a method's {@link Luau} annotation gives for it. */
  public static Optional<String> template(MethodReader method) {
    // javac copies annotations to a bridge method, which has to keep its casts.
    if (method.hasModifier(ElementModifier.BRIDGE)) {
      return Optional.empty();
    }
    return luauValue(method, "value").map(AnnotationValue::getString);
  }

  private static Optional<AnnotationValue> luauValue(MethodReader method, String name) {
    return Optional.ofNullable(method.getAnnotations().get(Luau.class.getName()))
        .map(annotation -> annotation.getValue(name));
  }

  public static MethodReference reference(Method method) {
    return new MethodReference(
        method.getDeclaringClass(),
        method.getName(),
        Stream.concat(Arrays.stream(method.getParameterTypes()), Stream.of(method.getReturnType()))
            .toArray(Class<?>[]::new));
  }
}
