package dev.kickturn.bindings.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** The parts of a record or of a Kotlin data class, in the order of its constructor. */
final class Components {
  private Components() {}

  record Component(Element element, String accessor, boolean nullable) {}

  /** Empty for any other class. */
  static Optional<List<Component>> of(TypeElement type, Types types) {
    if (type.getKind() == ElementKind.RECORD) {
      return Optional.of(type.getRecordComponents().stream().map(Components::ofRecord).toList());
    }
    List<ExecutableElement> accessors =
        ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .filter(method -> method.getSimpleName().toString().matches("component\\d+"))
            .filter(method -> method.getModifiers().contains(Modifier.PUBLIC))
            .sorted(Comparator.comparing(Components::position))
            .toList();
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(constructor -> !constructor.getModifiers().contains(Modifier.PRIVATE))
        .map(ExecutableElement::getParameters)
        .filter(parameters -> !accessors.isEmpty() && fit(parameters, accessors, types))
        .findFirst()
        .map(
            parameters ->
                IntStream.range(0, parameters.size())
                    .mapToObj(i -> ofDataClass(parameters.get(i), i))
                    .toList());
  }

  private static Component ofRecord(RecordComponentElement component) {
    return new Component(
        component,
        component.getSimpleName().toString(),
        Mirrors.isNullable(component) || Mirrors.isNullable(component.getAccessor()));
  }

  private static Component ofDataClass(VariableElement parameter, int index) {
    return new Component(parameter, "component" + (index + 1), Mirrors.isNullable(parameter));
  }

  private static boolean fit(
      List<? extends VariableElement> parameters, List<ExecutableElement> accessors, Types types) {
    return parameters.size() == accessors.size()
        && IntStream.range(0, parameters.size())
            .allMatch(
                i ->
                    types.isAssignable(
                        accessors.get(i).getReturnType(), parameters.get(i).asType()));
  }

  private static int position(ExecutableElement accessor) {
    return Integer.parseInt(accessor.getSimpleName().toString().substring("component".length()));
  }
}
