package dev.kickturn.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameConstant;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.GameHas;
import dev.kickturn.bindings.internal.Call;
import dev.kickturn.bindings.internal.Declaration;
import dev.kickturn.bindings.internal.Fault;
import dev.kickturn.catalog.internal.KnownEvent;
import dev.kickturn.catalog.internal.KnownFunction;
import dev.kickturn.catalog.internal.Permission;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.internal.link.ApiPackage;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reads the declarations that are not the SDK's, and holds them against what the game has. */
final class OwnDeclarations {
  private final ProcessingEnvironment environment;
  private final ModuleClasses classes;
  private final Report report;
  private final List<Declaration> unbound = new ArrayList<>();
  private final Set<Manifest.Declared> declared = new LinkedHashSet<>();

  OwnDeclarations(ProcessingEnvironment environment, ModuleClasses classes, Report report) {
    this.environment = environment;
    this.classes = classes;
    this.report = report;
  }

  /** Those of this compile, and those of libraries that bring no binding. */
  List<Declaration> unbound() {
    return unbound;
  }

  List<Manifest.Declared> declared() {
    return List.copyOf(declared);
  }

  void read(TypeElement type) {
    ClassName name = ClassName.get(type);
    if (isInApi(type)) {
      return;
    }
    Declaration declaration = Declaration.read(type, environment);
    for (Fault fault : declaration.faults()) {
      report.add(Message.BAD_DECLARATION, Origin.of(fault.place()), fault.text());
    }
    if (declaration.unresolved()) {
      report.unresolved(type);
    }
    if (name.packageName().isEmpty()) {
      report.add(
          Message.BAD_DECLARATION,
          Origin.of(type),
          name + " is in the unnamed package. Give it a package.");
    }
    List<String> permissions = Declaration.permissionsOf(type);
    permissions.forEach(permission -> checkPermission(permission, type));
    declaration.calls().forEach(call -> check(call, permissions));
    if (classes.isCompiled(name.canonicalName())
        || classes.find(Declaration.bindingOf(name).canonicalName()) == null) {
      unbound.add(declaration);
    }
  }

  /** Reports a call's annotation where no declaration reads it. */
  void checkNotStray(TypeElement type) {
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      boolean ofHandle = type.getKind() == ElementKind.INTERFACE;
      if (Annotations.find(method, GameEvent.class).isPresent()
          || Annotations.find(method, GameHas.class).isPresent()
          || Annotations.find(method, GameConstant.class).isPresent()
          || Annotations.value(method, GameCall.class)
              .filter(name -> !ofHandle || name.toString().contains("."))
              .isPresent()) {
        report.add(
            Message.BAD_DECLARATION,
            Origin.of(type),
            type.getSimpleName()
                + " declares calls of the game's. Make it an interface with @GameApi.");
        return;
      }
    }
  }

  private boolean isInApi(TypeElement type) {
    return Annotations.find(environment.getElementUtils().getPackageOf(type), ApiPackage.class)
        .isPresent();
  }

  private void checkPermission(String name, TypeElement type) {
    Origin origin = new Origin(type, Annotations.find(type, GameApi.class).orElseThrow(), null);
    Optional<Permission> known = Permission.named(name);
    if (known.isEmpty()) {
      report.add(
          Message.UNKNOWN_PERMISSION,
          origin,
          Text.quote(name),
          Spelling.didYouMean(name, Permission.names()));
    } else if (!known.get().isInEveryBuild()) {
      report.add(Message.NEWER_PERMISSION, origin, known.get().firstBuild(), Text.quote(name));
    }
  }

  private void check(Call call, List<String> permissions) {
    if (call.kind() == Call.Kind.TEST || call.kind() == Call.Kind.CONSTANT) {
      return;
    }
    boolean event = call.kind() == Call.Kind.EVENT;
    declared.add(new Manifest.Declared(call.name(), event));
    Optional<List<String>> needed =
        event
            ? KnownEvent.named(call.name()).map(KnownEvent::permissions)
            : KnownFunction.at(call.name()).map(KnownFunction::permissions);
    Origin origin = Origin.of(call.method());
    if (needed.isEmpty()) {
      List<String> known =
          event
              ? KnownEvent.names()
              : KnownFunction.all().stream().map(KnownFunction::path).toList();
      Spelling.closest(call.name(), known)
          .ifPresent(
              likely ->
                  report.add(
                      Message.UNKNOWN_CALL, origin, Text.quote(call.name()), Text.quote(likely)));
    }
    needed.orElse(List.of()).stream()
        .filter(permission -> !permissions.contains(permission))
        .forEach(
            permission ->
                report.add(
                    Message.MISSING_PERMISSION, origin, call.name(), Text.quote(permission)));
  }
}
