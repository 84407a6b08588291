package dev.kickturn.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.kickturn.AnimationSequence;
import dev.kickturn.AnimationStates;
import dev.kickturn.Cue;
import dev.kickturn.dsl.Sequences;
import dev.kickturn.dsl.States;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Subscription;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the annotations for sequences and states, and brings in the helpers that play them. */
final class AnimationReader {
  private final ModuleClasses classes;
  private final Supplies supplies;
  private final ComponentGraph graph;
  private final Report report;
  private final List<Animations.Sequence> sequences = new ArrayList<>();
  private final List<Animations.State> states = new ArrayList<>();

  AnimationReader(ModuleClasses classes, Supplies supplies, ComponentGraph graph, Report report) {
    this.classes = classes;
    this.supplies = supplies;
    this.graph = graph;
    this.report = report;
  }

  Animations animations() {
    return new Animations(sequences, states);
  }

  /** Returns the helpers that the class's annotations need. */
  List<Argument> read(TypeElement type) {
    List<Argument> helpers = new ArrayList<>();
    for (AnnotationMirror mirror :
        Annotations.repeated(type, AnimationSequence.class, AnimationSequence.List.class, report)) {
      Annotations.values(type, mirror)
          .ifPresentOrElse(values -> readSequence(type, values), () -> report.unresolved(type));
      helper(Sequences.class).ifPresent(helpers::add);
    }
    Optional<AnnotationMirror> found = Annotations.find(type, AnimationStates.class);
    if (found.isPresent()) {
      readStates(type, found.get());
      helper(States.class).ifPresent(helpers::add);
    }
    return helpers;
  }

  /** Where a {@code @SequenceHook} is handed in. */
  Optional<Subscription> hook(ExecutableElement method) {
    TypeMirror result = method.getReturnType();
    boolean isText =
        result.getKind() == TypeKind.DECLARED
            && Supplies.element(result).getQualifiedName().contentEquals(String.class.getName());
    if (!isText && result.getKind() != TypeKind.ERROR && !KotlinStubs.isSuspend(method)) {
      report.add(
          Message.BAD_HOOK,
          Origin.of(method),
          Declarations.describe(method),
          result.getKind() == TypeKind.VOID ? "nothing" : Declarations.describe(result));
    }
    return helper(Sequences.class)
        .map(helper -> new Subscription(Declarations.reference(find(Cue.class)), helper, "hook"));
  }

  private void readSequence(TypeElement type, Map<String, Written<Object>> values) {
    sequences.add(
        new Animations.Sequence(
            ClassName.get(type),
            value(values, "name", String.class),
            value(values, "clip", String.class),
            value(values, "loop", Boolean.class).value(),
            speed(value(values, "speed", Number.class))));
  }

  private void readStates(TypeElement type, AnnotationMirror mirror) {
    Optional<Map<String, Written<Object>>> values = Annotations.values(type, mirror);
    if (values.isEmpty()) {
      report.unresolved(type);
      return;
    }
    int before = states.size();
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        states.add(
            new Animations.State(
                ClassName.get(type),
                new Written<>(member.getSimpleName().toString(), Origin.of(member)),
                value(values.get(), "folder", String.class).value(),
                value(values.get(), "loop", Boolean.class).value(),
                new TreeMap<>()));
      }
    }
    if (states.size() == before) {
      report.add(Message.NO_STATES, new Origin(type, mirror, null), Declarations.describe(type));
    }
  }

  private Optional<Argument> helper(Class<?> helper) {
    return graph.instance((Supplies.Constructed) supplies.of(find(helper).asType()));
  }

  private TypeElement find(Class<?> type) {
    return Objects.requireNonNull(classes.find(type.getName()));
  }

  private static Written<Double> speed(Written<Number> written) {
    return new Written<>(written.value().doubleValue(), written.origin());
  }

  private static <T> Written<T> value(
      Map<String, Written<Object>> values, String name, Class<T> type) {
    Written<Object> written = Objects.requireNonNull(values.get(name));
    return new Written<>(type.cast(written.value()), written.origin());
  }
}
