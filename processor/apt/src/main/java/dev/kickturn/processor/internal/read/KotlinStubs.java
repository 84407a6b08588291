package dev.kickturn.processor.internal.read;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Tells what Kotlin was written from the Java that kapt shows a processor. It goes by shapes that
 * Kotlin promises to Java's callers, so the processor needs no Kotlin library of any version.
 */
final class KotlinStubs {
  private static final String METADATA = "kotlin.Metadata";
  private static final String CONTINUATION = "kotlin.coroutines.Continuation";
  private static final int CLASS_KIND = 1;

  private KotlinStubs() {}

  static boolean isKotlin(TypeElement type) {
    return Annotations.find(type, METADATA).isPresent();
  }

  /**
   * Whether it only holds a file's top-level functions. Its stub has a constructor; it has none.
   */
  static boolean isFile(TypeElement type) {
    return Annotations.find(type, METADATA).stream()
        .flatMap(metadata -> metadata.getElementValues().entrySet().stream())
        .filter(member -> member.getKey().getSimpleName().contentEquals("k"))
        .anyMatch(kind -> !kind.getValue().getValue().equals(CLASS_KIND));
  }

  /** The field that holds an {@code object}: its own, or the outer class's for a companion. */
  static Optional<VariableElement> objectField(TypeElement type) {
    if (!isKotlin(type) || !Declarations.constructors(type).isEmpty()) {
      return Optional.empty();
    }
    return Stream.concat(
            staticFields(type, "INSTANCE"),
            staticFields(type.getEnclosingElement(), type.getSimpleName()))
        .filter(field -> field.asType().getKind() == TypeKind.DECLARED)
        .filter(field -> Supplies.element(field.asType()).equals(type))
        .findFirst();
  }

  static boolean isCompanion(TypeElement type) {
    return objectField(type).filter(field -> !type.equals(field.getEnclosingElement())).isPresent();
  }

  /** {@code @JvmStatic} in a companion puts a second, annotated method on the outer class. */
  static boolean isCopyFromCompanion(ExecutableElement method) {
    return Declarations.isStatic(method)
        && Annotations.find(method, "kotlin.jvm.JvmStatic").isPresent()
        && ElementFilter.typesIn(Declarations.owner(method).getEnclosedElements()).stream()
            .anyMatch(KotlinStubs::isCompanion);
  }

  /** Whether {@code @JvmOverloads} made both of one function, or they are the same method. */
  static boolean areOneFunction(ExecutableElement one, ExecutableElement other) {
    return one.equals(other)
        || (hasOverloads(one)
            && hasOverloads(other)
            && one.getSimpleName().contentEquals(other.getSimpleName())
            && (parameters(one).containsAll(parameters(other))
                || parameters(other).containsAll(parameters(one))));
  }

  /** An {@code internal} function has {@code $} and its module's name added to its own. */
  static String sourceName(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    int dollar = name.lastIndexOf('$');
    return dollar > 0 && isKotlin(Declarations.owner(method)) ? name.substring(0, dollar) : name;
  }

  static boolean isSuspend(ExecutableElement method) {
    List<? extends VariableElement> parameters = method.getParameters();
    if (parameters.isEmpty() || !isKotlin(Declarations.owner(method))) {
      return false;
    }
    return parameters.get(parameters.size() - 1).asType().toString().contains(CONTINUATION + "<");
  }

  /** Without the one that {@code suspend} adds. */
  static List<? extends VariableElement> writtenParameters(ExecutableElement executable) {
    List<? extends VariableElement> all = executable.getParameters();
    return isSuspend(executable) ? all.subList(0, all.size() - 1) : all;
  }

  static boolean hasOverloads(ExecutableElement method) {
    return Annotations.find(method, "kotlin.jvm.JvmOverloads").isPresent();
  }

  private static List<String> parameters(ExecutableElement method) {
    return method.getParameters().stream()
        .map(each -> Declarations.describe(each.asType()) + " " + each.getSimpleName())
        .toList();
  }

  private static Stream<VariableElement> staticFields(@Nullable Element holder, CharSequence name) {
    return holder instanceof TypeElement
        ? ElementFilter.fieldsIn(holder.getEnclosedElements()).stream()
            .filter(field -> Declarations.isStatic(field))
            .filter(field -> field.getSimpleName().contentEquals(name))
        : Stream.empty();
  }
}
