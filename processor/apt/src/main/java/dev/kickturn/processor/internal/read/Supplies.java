package dev.kickturn.processor.internal.read;

import dev.kickturn.Json;
import dev.kickturn.bindings.internal.Declaration;
import dev.kickturn.internal.Helper;
import dev.kickturn.internal.PluginName;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.processor.internal.model.HandlerKind;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Where the value for a parameter comes from. The SDK's own annotations decide; there is no list.
 */
final class Supplies {
  private static final String FOREIGN =
      "it is neither a capability, such as Animation or Log, nor a class of this plugin or its libraries";

  private static final Pattern PLATFORM = Pattern.compile("(javax?|jdk|kotlin)\\.");

  private final ModuleClasses classes;
  private final Map<TypeElement, Supply> byType = new HashMap<>();
  private final Map<Class<?>, Set<String>> permissionsOfCalls = new HashMap<>();

  private final Set<TypeElement> declarations = new LinkedHashSet<>();

  sealed interface Supply {}

  /** The game implements it. */
  record FromGame(TypeElement type) implements Supply {}

  /** An instance of the class {@code component} is passed. */
  record Constructed(TypeElement type, TypeElement component, Home home) implements Supply {}

  /** Whose class it is. */
  enum Home {
    SDK,
    MODULE,
    LIBRARY
  }

  /** Only some handlers get it. */
  record Event(TypeElement type, HandlerKind kind) implements Supply {}

  record OwnName(TypeElement type) implements Supply {}

  record Unresolved() implements Supply {}

  /** A {@code Json}, whatever its type's argument. */
  record AsJson() implements Supply {}

  record Impossible(String why) implements Supply {}

  Supplies(ModuleClasses classes) {
    this.classes = classes;
  }

  Supply of(TypeMirror parameter) {
    if (parameter.getKind() == TypeKind.ERROR) {
      return new Unresolved();
    }
    if (parameter.getKind() != TypeKind.DECLARED) {
      return new Impossible(FOREIGN);
    }
    return byType.computeIfAbsent(element(parameter), this::find);
  }

  private Supply find(TypeElement type) {
    Optional<Object> provider = Annotations.value(type, ProvidedBy.class);
    if (provider.isPresent()) {
      return provider.get() instanceof DeclaredType named && named.getKind() == TypeKind.DECLARED
          ? constructed(type, element(named))
          : new Unresolved();
    }
    if (Declaration.isOne(type)) {
      declarations.add(type);
      return new FromGame(type);
    }
    if (type.getQualifiedName().contentEquals(PluginName.class.getName())) {
      return new OwnName(type);
    }
    if (type.getQualifiedName().contentEquals(Json.class.getName())) {
      return new AsJson();
    }
    if (Subscriptions.isEvent(type)) {
      return new Event(type, HandlerKind.EVENT);
    }
    for (HandlerKind kind : HandlerKind.values()) {
      if (kind.hasEvent(type.getQualifiedName())) {
        return new Event(type, kind);
      }
    }
    if (homeOf(type) == Home.LIBRARY) {
      return whyNotFromLibrary(type)
          .<Supply>map(Impossible::new)
          .orElseGet(() -> constructed(type, type));
    }
    return Annotations.find(type, Helper.class).isPresent() || homeOf(type) == Home.MODULE
        ? constructed(type, type)
        : new Impossible(FOREIGN);
  }

  private static Optional<String> whyNotFromLibrary(TypeElement type) {
    if (PLATFORM.matcher(type.getQualifiedName()).lookingAt()) {
      return Optional.of(FOREIGN);
    }
    return ModuleClasses.isAnnotated(type)
        ? Optional.of(
            "it has Kickturn's annotations, which count only in the module that it is compiled in;"
                + " move the shared code to a class without any")
        : Optional.empty();
  }

  Home homeOf(TypeElement type) {
    if (classes.contains(type)) {
      return Home.MODULE;
    }
    return type.getQualifiedName().toString().startsWith("dev.kickturn.") ? Home.SDK : Home.LIBRARY;
  }

  static boolean isFromLibrary(Supply supply) {
    return supply instanceof Constructed constructed && constructed.home() == Home.LIBRARY;
  }

  Set<String> permissions(Class<?> calls) {
    return permissionsOfCalls.computeIfAbsent(
        calls, any -> permissions(Objects.requireNonNull(classes.find(calls.getCanonicalName()))));
  }

  static Set<String> permissions(TypeElement declaration) {
    return Set.copyOf(Declaration.permissionsOf(declaration));
  }

  /** Those that some parameter has asked for so far. */
  Set<TypeElement> declarations() {
    return declarations;
  }

  static TypeElement element(TypeMirror type) {
    return (TypeElement) ((DeclaredType) type).asElement();
  }

  private Supply constructed(TypeElement type, TypeElement component) {
    return Declarations.whyNoInstance(component)
        .<Supply>map(Impossible::new)
        .orElseGet(() -> new Constructed(type, component, homeOf(component)));
  }
}
