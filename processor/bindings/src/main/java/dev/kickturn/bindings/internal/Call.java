package dev.kickturn.bindings.internal;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;

/**
 * One method of a declaration.
 *
 * @param name a function's path under {@code reskate}, or the name of an event or a handle's method
 * @param values those that it gives: none, one, or one for each component of its results
 */
public record Call(
    ExecutableElement method,
    Kind kind,
    String name,
    boolean inEveryBuild,
    List<Argument> arguments,
    Answer answer,
    List<Shape> values) {

  public enum Kind {
    FUNCTION,
    /** It stands for {@code reskate.on(name, handler)}. */
    EVENT,
    /** It asks whether a function exists. */
    TEST,
    /** It reads a value that lies in {@code reskate}. */
    CONSTANT,
    METHOD
  }

  public enum Answer {
    NOTHING,
    VALUE,
    /** {@code true}, or {@code false, why}. */
    OUTCOME,
    /** The value, or {@code nil, why}. */
    VALUE_OR_WHY,
    SEVERAL
  }

  /** With an option's key, it is a field of a table that follows the other arguments. */
  public record Argument(String name, Shape shape, Optional<String> option) {}
}
