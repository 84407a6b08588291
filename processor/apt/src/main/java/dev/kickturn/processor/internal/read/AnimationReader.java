package dev.kickturn.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.kickturn.AnimationSequence;
import dev.kickturn.AnimationStates;
import dev.kickturn.Cue;
import dev.kickturn.MirrorsTricks;
import dev.kickturn.Pop;
import dev.kickturn.dsl.Sequences;
import dev.kickturn.dsl.States;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.dsl.Twins;
import dev.kickturn.layers.Styles;
import dev.kickturn.layers.StylesTrick;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Replacement;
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

/** Reads the annotations that animate the skater, and brings in the helpers that play them. */
final class AnimationReader {
  private final ModuleClasses classes;
  private final Supplies supplies;
  private final ComponentGraph graph;
  private final Report report;
  private final List<Animations.Sequence> sequences = new ArrayList<>();
  private final List<Animations.State> states = new ArrayList<>();

  private final List<Replacement> styles = new ArrayList<>();
  private final List<ClassName> mirroring = new ArrayList<>();

  AnimationReader(ModuleClasses classes, Supplies supplies, ComponentGraph graph, Report report) {
    this.classes = classes;
    this.supplies = supplies;
    this.graph = graph;
    this.report = report;
  }

  Animations animations() {
    return new Animations(sequences, states, styles, mirroring);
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
    for (AnnotationMirror mirror :
        Annotations.repeated(type, StylesTrick.class, StylesTrick.List.class, report)) {
      readTrick(type, mirror, "layer").ifPresent(styles::add);
      helper(Styles.class).ifPresent(helpers::add);
    }
    if (Annotations.find(type, MirrorsTricks.class).isPresent()) {
      mirroring.add(ClassName.get(type));
      helper(Twins.class).ifPresent(helpers::add);
    }
    return helpers;
  }

  /**
   * An annotation with a trick, a pop, perhaps a speed, and the path of what plays under this name.
   */
  Optional<Replacement> readTrick(TypeElement type, AnnotationMirror mirror, String plays) {
    Origin origin = new Origin(type, mirror, null);
    Optional<Map<String, Written<Object>>> found = Annotations.values(type, mirror);
    if (found.isEmpty()) {
      report.unresolved(type);
    }
    return found.map(
        values ->
            new Replacement(
                ClassName.get(type),
                value(values, "trick", String.class),
                value(values, plays, String.class),
                Pop.valueOf(value(values, "pop", Element.class).value().getSimpleName().toString()),
                values.containsKey("speed")
                    ? speed(value(values, "speed", Number.class))
                    : new Written<>(Limits.DEFAULT_SPEED, origin),
                origin));
  }

  /** Where a {@code @SequenceHook} is handed in. */
  Optional<Subscription> hook(ExecutableElement method) {
    TypeMirror result = method.getReturnType();
    boolean isText =
        result.getKind() == TypeKind.DECLARED
            && Supplies.element(result).getQualifiedName().contentEquals(String.class.getName());
    boolean isVoid = result.getKind() == TypeKind.VOID;
    if (!isText
        && !isVoid
        && result.getKind() != TypeKind.ERROR
        && !KotlinStubs.isSuspend(method)) {
      report.add(
          Message.BAD_HOOK,
          Origin.of(method),
          Declarations.describe(method),
          Declarations.describe(result));
    }
    return helper(Sequences.class)
        .map(
            helper ->
                new Subscription(
                    Declarations.reference(find(Cue.class)),
                    helper,
                    isVoid ? "onCue" : Subscription.RETURNING_HOOK));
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
