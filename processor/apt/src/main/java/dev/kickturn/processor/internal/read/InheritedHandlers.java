package dev.kickturn.processor.internal.read;

import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import java.util.Comparator;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** A handler belongs to the class that declares it, which a subclass's author may not expect. */
final class InheritedHandlers {
  private InheritedHandlers() {}

  static void check(TypeElement type, ModuleClasses classes, Report report) {
    if (Declarations.isAbstract(type)) {
      return;
    }
    ancestors(type)
        // An abstract class of this module has an error of its own for having handlers.
        .filter(parent -> !(Declarations.isAbstract(parent) && classes.contains(parent)))
        .flatMap(parent -> ElementFilter.methodsIn(parent.getEnclosedElements()).stream())
        .filter(method -> !Declarations.isStatic(method) && Annotations.hasOurs(method))
        .filter(method -> !isAnnotatedAgain(method, type))
        .min(Comparator.comparing(Declarations::describe))
        .ifPresent(
            method ->
                report.add(
                    Message.INHERITED_HANDLER,
                    Origin.of(type),
                    type.getSimpleName(),
                    Declarations.describe(method),
                    Declarations.owner(method).getSimpleName()));
  }

  private static boolean isAnnotatedAgain(ExecutableElement inherited, TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals(inherited.getSimpleName()))
        .filter(method -> Declarations.signature(method).equals(Declarations.signature(inherited)))
        .anyMatch(Annotations::hasOurs);
  }

  private static Stream<TypeElement> ancestors(TypeElement type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
        .map(Supplies::element)
        .filter(parent -> !parent.getQualifiedName().toString().startsWith("java."))
        .flatMap(parent -> Stream.concat(Stream.of(parent), ancestors(parent)));
  }
}
