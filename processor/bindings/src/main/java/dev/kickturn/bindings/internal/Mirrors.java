package dev.kickturn.bindings.internal;

import com.palantir.javapoet.ClassName;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads annotations by name. */
final class Mirrors {
  private Mirrors() {}

  static Optional<AnnotationMirror> find(Element element, ClassName annotation) {
    return element.getAnnotationMirrors().stream()
        .filter(
            mirror -> typeOf(mirror).getQualifiedName().contentEquals(annotation.canonicalName()))
        .map(AnnotationMirror.class::cast)
        .findFirst();
  }

  static boolean has(Element element, ClassName annotation) {
    return find(element, annotation).isPresent();
  }

  /** A member's value, if it is written. */
  static Optional<Object> value(Element element, ClassName annotation, String member) {
    return find(element, annotation).stream()
        .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
        .map(entry -> entry.getValue().getValue())
        .findFirst();
  }

  /** What {@code @Named} says, or else the element's own name in snake case. */
  static String gameName(Element element) {
    return value(element, Names.NAMED, "value")
        .map(Object::toString)
        .orElseGet(
            () ->
                element
                    .getSimpleName()
                    .toString()
                    .replaceAll("(?<=[a-z0-9])([A-Z])", "_$1")
                    .toLowerCase(Locale.ROOT));
  }

  /** By any library's {@code @Nullable}, which is also how kapt shows Kotlin's question mark. */
  static boolean isNullable(AnnotatedConstruct place) {
    return place.getAnnotationMirrors().stream()
        .anyMatch(mirror -> typeOf(mirror).getSimpleName().contentEquals("Nullable"));
  }

  private static TypeElement typeOf(AnnotationMirror mirror) {
    return (TypeElement) mirror.getAnnotationType().asElement();
  }
}
