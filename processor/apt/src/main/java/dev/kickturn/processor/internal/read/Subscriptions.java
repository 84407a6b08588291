package dev.kickturn.processor.internal.read;

import dev.kickturn.binding.GameEvent;
import dev.kickturn.bindings.internal.Declaration;
import dev.kickturn.internal.Event;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Subscription;
import dev.kickturn.processor.internal.model.Written;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the event among an {@code @On} handler's parameters, and the capability that has it. */
final class Subscriptions {
  private final Supplies supplies;
  private final ComponentGraph graph;
  private final Report report;

  Subscriptions(Supplies supplies, ComponentGraph graph, Report report) {
    this.supplies = supplies;
    this.graph = graph;
    this.report = report;
  }

  static boolean isEvent(TypeElement type) {
    return Annotations.find(type, Event.class).isPresent() || !declaredEvents(type).isEmpty();
  }

  /** The methods with {@code @GameEvent} beside a record, whose handlers take just that record. */
  private static List<ExecutableElement> declaredEvents(TypeElement data) {
    if (!(data.getEnclosingElement() instanceof TypeElement around) || !Declaration.isOne(around)) {
      return List.of();
    }
    return ElementFilter.methodsIn(around.getEnclosedElements()).stream()
        .filter(method -> Annotations.find(method, GameEvent.class).isPresent())
        .filter(method -> method.getParameters().size() == 1)
        .filter(method -> takes(method.getParameters().get(0).asType(), data))
        .toList();
  }

  private static boolean takes(TypeMirror handler, TypeElement data) {
    String name = Pattern.quote(data.getQualifiedName().toString());
    return handler
        .toString()
        .replace(" ", "")
        .matches(
            "(java\\.util\\.function\\.Consumer|kotlin\\.jvm\\.functions\\.Function1)<(\\?super)?"
                + name
                + "(,kotlin\\.Unit)?>");
  }

  Optional<Subscription> of(ExecutableElement method) {
    List<? extends VariableElement> events =
        method.getParameters().stream().filter(Subscriptions::isEventParameter).toList();
    if (events.size() == 1) {
      return subscription(method, events.get(0));
    }
    if (method.getParameters().stream()
        .noneMatch(each -> each.asType().getKind() == TypeKind.ERROR)) {
      report.add(
          Message.NOT_ONE_EVENT, Origin.of(method), Declarations.describe(method), events.size());
    }
    return Optional.empty();
  }

  private Optional<Subscription> subscription(ExecutableElement method, VariableElement parameter) {
    TypeElement event = Supplies.element(parameter.asType());
    List<ExecutableElement> declared = declaredEvents(event);
    if (declared.size() > 1) {
      report.add(
          Message.AMBIGUOUS_EVENT, Origin.of(parameter), event.getSimpleName(), declared.size());
      return Optional.empty();
    }
    if (declared.size() == 1) {
      return Optional.of(declaredSubscription(event, declared.get(0)));
    }
    Map<String, Written<Object>> values =
        Annotations.find(event, Event.class)
            .flatMap(mirror -> Annotations.values(event, mirror))
            .orElseThrow();
    TypeMirror source = (TypeMirror) Objects.requireNonNull(values.get("source")).value();
    String registration = (String) Objects.requireNonNull(values.get("method")).value();
    return graph
        .instance((Supplies.Constructed) supplies.of(source), method, parameter)
        .map(
            capability ->
                new Subscription(Declarations.reference(event), capability, registration));
  }

  private Subscription declaredSubscription(TypeElement event, ExecutableElement registration) {
    TypeElement source = Declarations.owner(registration);
    supplies.declarations().add(source);
    return new Subscription(
        Declarations.reference(event),
        new Argument.Calls(Declarations.reference(source), Supplies.permissions(source)),
        registration.getSimpleName().toString(),
        registration.getParameters().get(0).asType().toString().startsWith("kotlin."));
  }

  private static boolean isEventParameter(VariableElement parameter) {
    TypeMirror type = parameter.asType();
    return type.getKind() == TypeKind.DECLARED && isEvent(Supplies.element(type));
  }
}
