package dev.kickturn.luau.internal.random;

import java.util.List;
import java.util.stream.Stream;

/**
 * What code may name at one place.
 *
 * @param exits the statements that jump away from here, but for {@code return} and {@code yield}
 * @param leave the keyword that hands back a value of the type {@code result}
 * @param methods those that it may call, which never lead back here
 */
record Scope(
    List<Local> locals, List<String> exits, String leave, Type result, List<Method> methods) {
  record Local(String name, Type type, boolean assignable) {}

  record Method(String name, Type result, List<Type> parameters) {}

  static Scope ofMethod(Type result, List<Method> methods) {
    return new Scope(List.of(), List.of(), "return", result, List.copyOf(methods));
  }

  Scope with(Local local) {
    return new Scope(plus(locals, List.of(local)), exits, leave, result, methods);
  }

  Scope withExits(String... added) {
    return new Scope(locals, plus(exits, List.of(added)), leave, result, methods);
  }

  /** Without the cast, javac may take {@code yield (...)} for a call. */
  Scope inSwitchExpression(Type type) {
    return new Scope(locals, List.of(), "yield (" + type.java + ")", type, methods);
  }

  /** A lambda can capture only the locals that are final. */
  Scope inLambda(Type type) {
    List<Local> captured = locals.stream().filter(it -> it.name().startsWith("fixed")).toList();
    return new Scope(captured, List.of(), "return", type, methods);
  }

  List<String> names(Type type, boolean toAssign) {
    return locals.stream()
        .filter(local -> local.type() == type && (local.assignable() || !toAssign))
        .map(Local::name)
        .toList();
  }

  private static <T> List<T> plus(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
