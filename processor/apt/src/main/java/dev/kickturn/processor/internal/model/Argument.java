package dev.kickturn.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.Set;

/** What is passed for one parameter of a constructor or handler. */
public sealed interface Argument {
  /** The parameter's type. */
  TypeRef type();

  /** What the code that has this parameter needs for it. */
  Set<String> permissions();

  /** An interface with {@code @GameApi}, which its binding implements. */
  record Calls(TypeRef type, Set<String> permissions) implements Argument {}

  /** The one instance of a component. A class of the author's answers for its own permissions. */
  record Instance(TypeRef type, ClassName component, Set<String> permissions) implements Argument {}

  /** A {@code Json} of some type. This type is the generated class that converts it. */
  record Json(TypeRef type) implements Argument {
    @Override
    public Set<String> permissions() {
      return Set.of();
    }
  }

  /** The plugin's own name. */
  record Name(TypeRef type) implements Argument {
    @Override
    public Set<String> permissions() {
      return Set.of();
    }
  }

  /** The event that a handler is called for. */
  record Event(TypeRef type) implements Argument {
    @Override
    public Set<String> permissions() {
      return Set.of();
    }
  }
}
