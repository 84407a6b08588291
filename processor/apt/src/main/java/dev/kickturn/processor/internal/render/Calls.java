package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.kickturn.internal.Wiring;
import dev.kickturn.processor.internal.model.TypeRef;

/** What the entry class and the binders must write alike. */
final class Calls {
  /** An author's deprecated class, or one that shares a file, is no fault of generated code. */
  static final String LINTS = "{\"auxiliaryclass\", \"deprecation\", \"removal\"}";

  static final AnnotationSpec NO_LINT =
      AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "$L", LINTS).build();

  private Calls() {}

  /**
   * The type in which an instance passes between entry and binder. One that is not public goes as
   * an Object: the entry may be in another package, and javac's warning about a class that shares a
   * file cannot be suppressed in a signature.
   */
  static ClassName passedAs(TypeRef type) {
    return type.isPublic() ? type.name() : ClassName.OBJECT;
  }

  /** A statement whose checked exceptions pass through unchanged. */
  static CodeBlock rethrowing(CodeBlock statement) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add("$L;\n", statement)
        .nextControlFlow("catch ($T thrown)", Throwable.class)
        .add("throw $T.rethrow(thrown);\n", Wiring.class)
        .endControlFlow()
        .build();
  }
}
