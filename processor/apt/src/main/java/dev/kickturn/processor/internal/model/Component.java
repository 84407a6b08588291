package dev.kickturn.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/**
 * A class of which the plugin has one instance.
 *
 * @param own whether it is the author's or a library's, and not the SDK's
 * @param arguments those of the chosen constructor
 * @param mayThrow whether that constructor has a {@code throws} clause
 * @param field present for a Kotlin {@code object}, which is read from there and not constructed
 */
public record Component(
    TypeRef type, boolean own, List<Argument> arguments, boolean mayThrow, Optional<Field> field) {
  /** A static field. */
  public record Field(ClassName holder, String name) {}

  public static Component heldIn(Field field, TypeRef type) {
    return new Component(type, true, List.of(), false, Optional.of(field));
  }
}
