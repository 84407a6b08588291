package dev.kickturn.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.kickturn.processor.internal.model.TypeRef;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** What generated code can do with a class or method, and what messages call it. */
final class Declarations {
  private Declarations() {}

  static TypeRef reference(TypeElement type) {
    return new TypeRef(ClassName.get(type), nesting(type).allMatch(Declarations::isPublic));
  }

  /** Why a binder could not name the class, or the entry its binder, and the way out. */
  static Optional<String> whyUnreachable(TypeElement type) {
    if (nesting(type).anyMatch(Declarations::isPrivate)
        || KotlinStubs.objectField(type).filter(Declarations::isPrivate).isPresent()) {
      return Optional.of("it is private, or inside a private class; remove \"private\"");
    }
    return ClassName.get(type).packageName().isEmpty()
        ? Optional.of("it is in the unnamed package; give it a package")
        : Optional.empty();
  }

  /** Why there can be no instance, whatever its constructors ask for, and the way out. */
  static Optional<String> whyNoInstance(TypeElement type) {
    Optional<String> unreachable = whyUnreachable(type);
    if (unreachable.isPresent() || KotlinStubs.objectField(type).isPresent()) {
      return unreachable;
    }
    if (type.getKind() == ElementKind.ENUM) {
      return Optional.of("it is an enum, so it cannot be constructed; use a class");
    }
    if (isAbstract(type)) {
      String what = type.getKind().isInterface() ? "an interface" : "abstract";
      return Optional.of("it is " + what + ", so it cannot be constructed; use a concrete class");
    }
    if (isInner(type)) {
      String fix = KotlinStubs.isKotlin(type) ? "remove \"inner\"" : "make it static";
      return Optional.of("it is an inner class, which needs an outer instance; " + fix);
    }
    if (!type.getTypeParameters().isEmpty()) {
      return Optional.of("it is generic, and nothing says with which types; remove them");
    }
    if (!constructors(type).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        KotlinStubs.isKotlin(type)
            ? "all its constructors are private or take a value class, such as Duration; give it"
                + " one that does neither"
            : "all its constructors are private; remove \"private\" from one");
  }

  /** False for the usual ways of saying that a class only holds static members or annotations. */
  static boolean isMeantToBeConstructed(TypeElement type) {
    return KotlinStubs.objectField(type).isPresent()
        || (!isAbstract(type) && !constructors(type).isEmpty());
  }

  static List<ExecutableElement> constructors(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(constructor -> !isPrivate(constructor) && !KotlinStubs.isFile(type))
        .toList();
  }

  static TypeElement owner(ExecutableElement executable) {
    return (TypeElement) Objects.requireNonNull(executable.getEnclosingElement());
  }

  /** Such as {@code Stylish.wave(Animation, Log)} or {@code Stylish(Log)}. */
  static String describe(ExecutableElement executable) {
    TypeElement owner = owner(executable);
    if (executable.getKind() == ElementKind.CONSTRUCTOR) {
      return describe(owner) + signature(executable);
    }
    String prefix = KotlinStubs.isFile(owner) ? "" : describe(owner) + ".";
    return prefix + KotlinStubs.sourceName(executable) + signature(executable);
  }

  /** Such as {@code Stylish}, {@code Stylish.Companion} or, for its functions, {@code Moves.kt}. */
  static String describe(TypeElement type) {
    String name = type.getSimpleName().toString();
    if (KotlinStubs.isCompanion(type)) {
      return Objects.requireNonNull(type.getEnclosingElement()).getSimpleName() + "." + name;
    }
    return KotlinStubs.isFile(type) ? name.replaceFirst("Kt$", ".kt") : name;
  }

  /** A parameter's type, as its language spells it. */
  static String describeType(VariableElement parameter, ExecutableElement of) {
    String name = describe(parameter.asType());
    return parameter.asType().getKind().isPrimitive() && KotlinStubs.isKotlin(owner(of))
        ? Character.toUpperCase(name.charAt(0)) + name.substring(1)
        : name;
  }

  static String signature(ExecutableElement executable) {
    return KotlinStubs.writtenParameters(executable).stream()
        .map(parameter -> describeType(parameter, executable))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  static String describe(TypeMirror type) {
    return type instanceof DeclaredType declared && type.getKind() == TypeKind.DECLARED
        ? declared.asElement().getSimpleName().toString()
        : type.toString();
  }

  static boolean isAbstract(TypeElement type) {
    return type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT);
  }

  static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  static boolean isPublic(Element element) {
    return element.getModifiers().contains(Modifier.PUBLIC);
  }

  private static boolean isPrivate(Element element) {
    return element.getModifiers().contains(Modifier.PRIVATE);
  }

  private static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && type.getEnclosingElement() instanceof TypeElement outer
        && !outer.getKind().isInterface()
        && !isStatic(type);
  }

  private static Stream<Element> nesting(TypeElement type) {
    return Stream.<Element>iterate(
        type, TypeElement.class::isInstance, Element::getEnclosingElement);
  }
}
