package dev.kickturn.processor.internal.read;

import dev.kickturn.ReplacesTrick;
import dev.kickturn.bindings.internal.Declaration;
import dev.kickturn.internal.calls.AnimationCalls;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.processor.internal.model.Subscription;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads a module's annotations. What is at fault is reported and kept, so that checks see it. */
public final class PluginReader {
  /** Compilers list methods in different orders, and a class file has no line numbers for them. */
  private static final Comparator<ExecutableElement> BY_NAME =
      Comparator.comparing(KotlinStubs::sourceName).thenComparing(Declarations::signature);

  private final Report report;
  private final Supplies supplies;
  private final JsonTypes json;
  private final ComponentGraph graph;
  private final Subscriptions subscriptions;
  private final AnimationReader animations;
  private final List<Replacement> replacements = new ArrayList<>();
  private final List<Handler> handlers = new ArrayList<>();
  private final SortedMap<String, SortedSet<String>> permissions = new TreeMap<>();

  private PluginReader(ProcessingEnvironment environment, ModuleClasses classes, Report report) {
    json = new JsonTypes(environment, report);
    this.report = report;
    supplies = new Supplies(classes);
    graph = new ComponentGraph(supplies, json, report);
    subscriptions = new Subscriptions(supplies, graph, report);
    animations = new AnimationReader(classes, supplies, graph, report);
  }

  public static Plugin read(
      ProcessingEnvironment environment, ModuleClasses classes, Report report) {
    List<TypeElement> all = classes.all(report);
    List<TypeElement> annotated = all.stream().filter(ModuleClasses::isAnnotated).toList();
    PluginReader reader = new PluginReader(environment, classes, report);
    annotated.forEach(reader::readClass);
    all.forEach(type -> InheritedHandlers.check(type, classes, report));
    LocalClasses.check(environment, all, report);
    OwnDeclarations declarations = new OwnDeclarations(environment, classes, report);
    for (TypeElement type : all) {
      if (Declaration.isOne(type)) {
        reader.supplies.declarations().add(type);
      } else {
        declarations.checkNotStray(type);
      }
    }
    reader.supplies.declarations().stream()
        .sorted(Comparator.comparing(type -> type.getQualifiedName().toString()))
        .forEach(declarations::read);
    return reader.plugin(declarations);
  }

  private Plugin plugin(OwnDeclarations declarations) {
    List<Component> components = graph.components();
    for (Component component : components) {
      if (component.own()) {
        needAll(component.arguments(), component.type().name().canonicalName());
      }
    }
    return new Plugin(
        components,
        replacements,
        handlers,
        animations.animations(),
        permissions,
        declarations.unbound(),
        declarations.declared(),
        json.all());
  }

  private void readClass(TypeElement type) {
    List<ExecutableElement> annotated = Annotations.handlersOf(type);
    List<ExecutableElement> methods =
        annotated.stream()
            .map(method -> bestOverload(method, annotated))
            .distinct()
            .sorted(BY_NAME)
            .toList();
    boolean needsInstance = !methods.stream().allMatch(Declarations::isStatic);
    if (needsInstance || Declarations.isMeantToBeConstructed(type)) {
      graph.add(type);
    } else if (!methods.isEmpty()) {
      Declarations.whyUnreachable(type)
          .ifPresent(
              why ->
                  report.add(Message.BAD_CLASS, Origin.of(type), Declarations.describe(type), why));
    }
    for (AnnotationMirror mirror :
        Annotations.repeated(type, ReplacesTrick.class, ReplacesTrick.List.class, report)) {
      animations.readTrick(type, mirror, "clip").ifPresent(replacements::add);
      need(supplies.permissions(AnimationCalls.class), type.getQualifiedName().toString());
    }
    needAll(animations.read(type), type.getQualifiedName().toString());
    methods.forEach(method -> readMethod(type, method));
  }

  /** Each method that {@code @JvmOverloads} makes has the annotation, and just one must run. */
  private ExecutableElement bestOverload(ExecutableElement method, List<ExecutableElement> all) {
    if (!KotlinStubs.hasOverloads(method)) {
      return method;
    }
    List<ExecutableElement> overloads =
        all.stream()
            .filter(other -> KotlinStubs.areOneFunction(method, other))
            .sorted(Comparator.comparing(other -> other.getParameters().size()))
            .toList();
    return overloads.stream()
        .filter(this::canSupply)
        .reduce((shorter, longer) -> longer)
        .orElse(overloads.get(0));
  }

  /** A library's class keeps the default value that the author gave it. */
  private boolean canSupply(ExecutableElement method) {
    return KotlinStubs.writtenParameters(method).stream()
        .map(parameter -> supplies.of(parameter.asType()))
        .noneMatch(it -> it instanceof Supplies.Impossible || Supplies.isFromLibrary(it));
  }

  private void readMethod(TypeElement type, ExecutableElement method) {
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      report.add(Message.PRIVATE_HANDLER, Origin.of(method), Declarations.describe(method));
    }
    if (KotlinStubs.isSuspend(method)) {
      report.add(Message.SUSPEND_HANDLER, Origin.of(method), Declarations.describe(method));
    }
    for (HandlerKind kind : HandlerKind.values()) {
      Annotations.find(method, kind.annotation())
          .ifPresent(mirror -> readHandler(kind, type, method, mirror));
    }
  }

  private void readHandler(
      HandlerKind kind, TypeElement type, ExecutableElement method, AnnotationMirror mirror) {
    List<Argument> arguments = graph.arguments(method, kind::equals);
    Optional<Subscription> subscription =
        kind == HandlerKind.EVENT
            ? subscriptions.of(method)
            : kind == HandlerKind.HOOK ? animations.hook(method) : Optional.empty();
    Optional<Map<String, Written<Object>>> found = Annotations.values(method, mirror);
    if (found.isEmpty()) {
      report.unresolved(method);
      return;
    }
    Map<String, Written<String>> values = new HashMap<>();
    found.get().forEach((name, value) -> values.put(name, asText(value)));
    handlers.add(
        new Handler(
            kind,
            Declarations.reference(type),
            KotlinStubs.sourceName(method),
            method.getSimpleName().toString(),
            Declarations.isStatic(method),
            !method.getThrownTypes().isEmpty(),
            arguments,
            subscription,
            values,
            subscription
                .map(each -> Map.of(Handler.EVENT_TYPE, each.event().name().simpleName()))
                .orElse(Map.of()),
            new Origin(method, mirror, null)));
    String name = type.getQualifiedName() + "." + KotlinStubs.sourceName(method);
    need(supplies.permissions(kind.calls()), name);
    needAll(arguments, name);
    subscription.ifPresent(each -> need(each.capability().permissions(), name));
  }

  private void needAll(List<Argument> arguments, String neededBy) {
    arguments.forEach(argument -> need(argument.permissions(), neededBy));
  }

  private void need(Set<String> needed, String neededBy) {
    needed.forEach(name -> permissions.computeIfAbsent(name, any -> new TreeSet<>()).add(neededBy));
  }

  private static Written<String> asText(Written<Object> written) {
    return new Written<>(written.value().toString(), written.origin());
  }
}
