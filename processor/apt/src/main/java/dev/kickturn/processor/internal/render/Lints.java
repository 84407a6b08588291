package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.AnnotationSpec;

/** The compiler's warnings that the entry and the binders must not raise. */
final class Lints {
  /** An author's deprecated class, or one that shares a file, is no fault of generated code. */
  static final AnnotationSpec SUPPRESSED =
      AnnotationSpec.builder(SuppressWarnings.class)
          .addMember("value", "{$S, $S, $S}", "auxiliaryclass", "deprecation", "removal")
          .build();

  private Lints() {}
}
