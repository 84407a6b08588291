package dev.kickturn.processor.internal.read;

import dev.kickturn.AnimationSequence;
import dev.kickturn.AnimationStates;
import dev.kickturn.MirrorsTricks;
import dev.kickturn.ReplacesTrick;
import dev.kickturn.layers.StylesTrick;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reads annotations as mirrors, which know their place in the source and survive a typo. */
public final class Annotations {
  /** The qualified names of the annotations that make a class part of a plugin. */
  public static final Set<String> OURS =
      Stream.concat(
              Stream.of(
                  ReplacesTrick.class,
                  ReplacesTrick.List.class,
                  AnimationSequence.class,
                  AnimationSequence.List.class,
                  AnimationStates.class,
                  StylesTrick.class,
                  StylesTrick.List.class,
                  MirrorsTricks.class),
              Arrays.stream(HandlerKind.values()).map(HandlerKind::annotation))
          .map(Class::getCanonicalName)
          .collect(Collectors.toUnmodifiableSet());

  private Annotations() {}

  static Optional<AnnotationMirror> find(Element element, Class<?> annotation) {
    return find(element, annotation.getCanonicalName());
  }

  static Optional<AnnotationMirror> find(Element element, String qualifiedName) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (name(mirror).equals(qualifiedName)) {
        return Optional.of(mirror);
      }
    }
    return Optional.empty();
  }

  /** The one value of an annotation such as {@code @Needs}. */
  static Optional<Object> value(Element element, Class<?> annotation) {
    return find(element, annotation)
        .flatMap(mirror -> mirror.getElementValues().values().stream().findFirst())
        .map(AnnotationValue::getValue);
  }

  /** Each use of a repeatable annotation, as written. One that is in error is left out. */
  static List<AnnotationMirror> repeated(
      Element element, Class<?> annotation, Class<?> container, Report report) {
    List<AnnotationMirror> mirrors = new ArrayList<>();
    find(element, annotation).ifPresent(mirrors::add);
    if (!(value(element, container).orElse(List.of()) instanceof List<?> items)) {
      report.unresolved(element);
      return mirrors;
    }
    for (Object item : items) {
      if (((AnnotationValue) item).getValue() instanceof AnnotationMirror mirror) {
        mirrors.add(mirror);
      } else {
        report.unresolved(element);
      }
    }
    return mirrors;
  }

  static boolean hasOurs(Element element) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (OURS.contains(name(mirror))) {
        return true;
      }
    }
    return false;
  }

  /** The methods of a class that its author annotated. */
  static List<ExecutableElement> handlersOf(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> hasOurs(method) && !KotlinStubs.isCopyFromCompanion(method))
        .toList();
  }

  /** Every value by name, with the defaults; empty if the compiler could not make one out. */
  static Optional<Map<String, Written<Object>>> values(Element element, AnnotationMirror mirror) {
    Map<String, AnnotationValue> given = new HashMap<>();
    mirror
        .getElementValues()
        .forEach((member, value) -> given.put(member.getSimpleName().toString(), value));
    Map<String, Written<Object>> values = new HashMap<>();
    for (ExecutableElement member : ElementFilter.methodsIn(type(mirror).getEnclosedElements())) {
      String name = member.getSimpleName().toString();
      AnnotationValue written = given.get(name);
      AnnotationValue value = written != null ? written : member.getDefaultValue();
      if (value == null || isUnresolved(value)) {
        return Optional.empty();
      }
      values.put(name, new Written<>(value.getValue(), new Origin(element, mirror, written)));
    }
    return Optional.of(values);
  }

  /** Compilers give this text for a value in error. Only a real string prints in quotes. */
  private static boolean isUnresolved(AnnotationValue value) {
    return "<error>".equals(value.getValue()) && !value.toString().startsWith("\"");
  }

  private static String name(AnnotationMirror mirror) {
    return type(mirror).getQualifiedName().toString();
  }

  private static TypeElement type(AnnotationMirror mirror) {
    return (TypeElement) mirror.getAnnotationType().asElement();
  }
}
