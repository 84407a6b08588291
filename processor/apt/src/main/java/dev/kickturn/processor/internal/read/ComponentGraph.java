package dev.kickturn.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.read.Supplies.Supply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Follows parameters to every class that must be constructed, depth first. */
final class ComponentGraph {
  private final Supplies supplies;
  private final Constructors constructors;
  private final JsonTypes json;
  private final Report report;
  private final Map<TypeElement, Component> finished = new LinkedHashMap<>();
  private final Set<TypeElement> visited = new HashSet<>();
  private final List<TypeElement> path = new ArrayList<>();

  ComponentGraph(Supplies supplies, JsonTypes json, Report report) {
    this.json = json;
    this.supplies = supplies;
    this.report = report;
    constructors = new Constructors(supplies);
  }

  /** Each after those that it needs. */
  List<Component> components() {
    return List.copyOf(finished.values());
  }

  /** Adds a class, and all that its constructor asks for. */
  void add(TypeElement type) {
    if (!visited.add(type)) {
      return;
    }
    Optional<String> obstacle = Declarations.whyNoInstance(type);
    Optional<VariableElement> object = KotlinStubs.objectField(type);
    if (obstacle.isPresent()) {
      report.add(Message.BAD_CLASS, Origin.of(type), Declarations.describe(type), obstacle.get());
    } else if (object.isPresent()) {
      addObject(type, object.get());
    } else {
      constructor(type).ifPresent(constructor -> addConstructed(type, constructor));
    }
  }

  private void addObject(TypeElement type, VariableElement field) {
    ClassName holder =
        ClassName.get((TypeElement) Objects.requireNonNull(field.getEnclosingElement()));
    finished.put(
        type,
        Component.heldIn(
            new Component.Field(holder, field.getSimpleName().toString()),
            Declarations.reference(type)));
  }

  private void addConstructed(TypeElement type, ExecutableElement constructor) {
    path.add(type);
    List<Argument> arguments = arguments(constructor, kind -> false);
    path.remove(type);
    boolean mayThrow = !constructor.getThrownTypes().isEmpty();
    finished.put(
        type,
        new Component(
            Declarations.reference(type),
            supplies.homeOf(type) != Supplies.Home.SDK,
            arguments,
            mayThrow,
            Optional.empty()));
  }

  /** What to pass for each parameter. One that cannot be supplied is reported and left out. */
  List<Argument> arguments(ExecutableElement executable, Predicate<HandlerKind> isItsKind) {
    List<Argument> arguments = new ArrayList<>();
    for (VariableElement parameter : KotlinStubs.writtenParameters(executable)) {
      Supply supply = supplies.of(parameter.asType());
      if (supply instanceof Supplies.FromGame calls) {
        arguments.add(
            new Argument.Calls(
                Declarations.reference(calls.type()), Supplies.permissions(calls.type())));
      } else if (supply instanceof Supplies.Constructed constructed) {
        instance(constructed, executable, parameter).ifPresent(arguments::add);
      } else if (supply instanceof Supplies.AsJson) {
        json.argument(executable, parameter).ifPresent(arguments::add);
      } else if (supply instanceof Supplies.OwnName name) {
        arguments.add(new Argument.Name(Declarations.reference(name.type())));
      } else if (supply instanceof Supplies.Event event) {
        if (isItsKind.test(event.kind())) {
          arguments.add(new Argument.Event(Declarations.reference(event.type())));
        } else {
          String annotation = event.kind().annotation().getSimpleName();
          refuse(executable, parameter, "only an @" + annotation + " handler gets one");
        }
      } else if (supply instanceof Supplies.Impossible impossible) {
        refuse(executable, parameter, impossible.why() + aboutDefaults(executable, parameter));
      } else {
        report.unresolved(executable);
      }
    }
    return arguments;
  }

  private Optional<ExecutableElement> constructor(TypeElement type) {
    List<ExecutableElement> best = constructors.best(type);
    if (best.isEmpty()) {
      report.add(Message.NO_USABLE_CONSTRUCTOR, Origin.of(type), type.getSimpleName());
    } else if (best.size() > 1) {
      String tied = best.stream().map(Declarations::describe).collect(Collectors.joining(" and "));
      report.add(Message.AMBIGUOUS_CONSTRUCTOR, Origin.of(type), tied);
    }
    return best.stream().findFirst();
  }

  Optional<Argument> instance(
      Supplies.Constructed supply, ExecutableElement executable, VariableElement parameter) {
    TypeElement type = supply.component();
    if (path.contains(type)) {
      String cycle =
          Stream.concat(path.stream().skip(path.indexOf(type)), Stream.of(type))
              .map(TypeElement::getSimpleName)
              .collect(Collectors.joining(" -> "));
      report.add(Message.CONSTRUCTOR_CYCLE, Origin.of(parameter), cycle);
      return Optional.empty();
    }
    if (Supplies.isFromLibrary(supply) && !constructors.canConstruct(type)) {
      refuse(
          executable,
          parameter,
          "it has no public constructor whose parameters Kickturn can supply");
      return Optional.empty();
    }
    String asker = ClassName.get(Declarations.owner(executable)).packageName();
    if (!Declarations.reference(supply.type()).isVisibleFrom(asker)) {
      refuse(executable, parameter, "it is in another package and not public; make it public");
      return Optional.empty();
    }
    return instance(supply);
  }

  /** For what no parameter asks for, such as the helper behind an annotation. */
  Optional<Argument> instance(Supplies.Constructed supply) {
    TypeElement type = supply.component();
    add(type);
    return Optional.ofNullable(finished.get(type))
        .map(
            component ->
                new Argument.Instance(
                    Declarations.reference(supply.type()),
                    component.type().name(),
                    permissionsBroughtBy(component)));
  }

  private static Set<String> permissionsBroughtBy(Component component) {
    Set<String> permissions = new HashSet<>();
    if (!component.own()) {
      component.arguments().forEach(argument -> permissions.addAll(argument.permissions()));
    }
    return permissions;
  }

  /** A stub does not show whether a parameter has a default, and Java cannot use one. */
  private static String aboutDefaults(ExecutableElement executable, VariableElement parameter) {
    if (!KotlinStubs.isKotlin(Declarations.owner(executable))) {
      return "";
    }
    String keyword = executable.getKind() == ElementKind.CONSTRUCTOR ? "constructor" : "fun";
    return ". If %s has a default value, write \"@JvmOverloads %s\" for it to be used"
        .formatted(parameter.getSimpleName(), keyword);
  }

  private void refuse(ExecutableElement executable, VariableElement parameter, String why) {
    report.add(
        Message.BAD_PARAMETER,
        Origin.of(parameter),
        Declarations.describeType(parameter, executable),
        Declarations.describe(executable),
        why);
  }
}
