package dev.kickturn.bindings.internal;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a Java type is in Luau. */
public sealed interface Shape {
  TypeName type();

  /** It has no parts, and {@code Values} has a method of this name that reads it. */
  record Simple(TypeName type, String reader) implements Shape {}

  /** Nil is null. */
  record OrNull(TypeName type, Shape present) implements Shape {}

  /** An {@code Optional}, {@code OptionalInt} or {@code OptionalDouble}, which nil leaves empty. */
  record Maybe(TypeName type, ClassName holder, Shape present) implements Shape {}

  /** A {@code List} or an array. */
  record Sequence(TypeName type, Shape item) implements Shape {}

  record Dictionary(TypeName type, Shape key, Shape value) implements Shape {}

  /**
   * An enum.
   *
   * @param words the game's word for each constant
   * @param otherwise the constant that any other word is read as
   */
  record Words(ClassName type, Map<String, String> words, Optional<String> otherwise)
      implements Shape {}

  /** A record or data class, as a table. */
  record Table(ClassName type, List<Field> fields) implements Shape {}

  /** A record or data class that crosses as its only component. */
  record Bare(ClassName type, Field field) implements Shape {}

  /** An object of the game's. {@link Declaration#handles} has its methods. */
  record Handle(ClassName type) implements Shape {}

  /** A functional interface, as a function that the game calls. */
  record Callback(TypeName type, String method, List<Shape> parameters) implements Shape {}

  record Field(String key, String accessor, Shape shape) {}
}
