package dev.kickturn.processor.internal.diagnostics;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** What differs for a diagnostic that points into Kotlin. */
final class KotlinPlaces {
  private KotlinPlaces() {}

  static boolean suppresses(Element scope, String tag) {
    return annotations(scope, "kotlin.Suppress")
        .flatMap(mirror -> mirror.getElementValues().values().stream())
        .flatMap(names -> names.getValue() instanceof List<?> all ? all.stream() : Stream.empty())
        .anyMatch(name -> tag.equals(((AnnotationValue) name).getValue()));
  }

  /** kapt points at a class's first annotation whichever is at fault, so the text must tell. */
  static String whichRepeat(Origin origin) {
    Element element = origin.element();
    AnnotationMirror annotation = origin.annotation();
    if (element == null
        || annotation == null
        || annotations(element, "kotlin.Metadata").findAny().isEmpty()) {
      return "";
    }
    int index = JavacTrees.indexInContainer(element, annotation);
    return index < 0
        ? ""
        : " (@"
            + type(annotation).getSimpleName()
            + " number "
            + (index + 1)
            + " on "
            + element.getSimpleName()
            + ")";
  }

  private static Stream<? extends AnnotationMirror> annotations(Element element, String name) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> type(mirror).getQualifiedName().contentEquals(name));
  }

  private static TypeElement type(AnnotationMirror mirror) {
    return (TypeElement) mirror.getAnnotationType().asElement();
  }
}
