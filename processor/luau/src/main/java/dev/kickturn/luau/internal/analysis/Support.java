package dev.kickturn.luau.internal.analysis;

import dev.kickturn.formats.internal.calls.Shape;
import dev.kickturn.luau.internal.overlay.Callbacks;
import dev.kickturn.luau.internal.overlay.Faults;
import dev.kickturn.luau.internal.overlay.Luau;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.teavm.model.AnnotationReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;

/** The methods of the overlay that the compiler and the Luau runtime know by name. */
public final class Support {
  /** Stands in each try block during the analysis, for what the runtime itself may throw. */
  public static final MethodReference ANY_FAULT =
      new MethodReference(Faults.class, "any", void.class);

  /** The public methods of {@link Callbacks}, by the name that Luau code calls them. */
  public static final Map<String, MethodReference> CALLBACKS =
      Arrays.stream(Callbacks.class.getDeclaredMethods())
          .filter(method -> Modifier.isPublic(method.getModifiers()))
          .collect(
              Collectors.toUnmodifiableMap(method -> method.getName(), GameClasses::reference));

  private Support() {}

  /** The Luau that a method's {@link Luau} annotation gives for it. */
  public static Optional<String> template(MethodReader method) {
    // javac copies annotations to a bridge method, which has to keep its casts.
    if (method.hasModifier(ElementModifier.BRIDGE)) {
      return Optional.empty();
    }
    AnnotationReader annotation = method.getAnnotations().get(Luau.class.getName());
    return Optional.ofNullable(annotation).map(present -> present.getValue("value").getString());
  }

  /** The callback that turns the game's value of a simple shape into Java's, if it takes one. */
  public static Optional<String> readerOf(Shape.Simple shape) {
    return Optional.ofNullable(
        switch (shape) {
          case NUMBER_OR_NIL -> "readNumber";
          case VECTOR -> "readVector";
          case OUTCOME -> "readOutcome";
          case ANY -> "readAny";
          case TEXT -> "readText";
          case TEXTS -> "readTexts";
          case NOTHING, BOOLEAN, INTEGER, NUMBER -> null;
        });
  }

  /** The callback that turns Java's value of a simple shape into the game's, if it takes one. */
  public static Optional<String> writerOf(Shape.Simple shape) {
    return Optional.ofNullable(
        switch (shape) {
          case NUMBER_OR_NIL, ANY -> "writeAny";
          case VECTOR -> "writeVector";
          case TEXT -> "writeText";
          case TEXTS -> "writeTexts";
          case NOTHING, BOOLEAN, INTEGER, NUMBER, OUTCOME -> null;
        });
  }
}
