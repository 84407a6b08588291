package dev.kickturn.processor.internal.diagnostics;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Where a diagnostic points, as exactly as is known. It is valid for one round. */
public record Origin(
    @Nullable Element element,
    @Nullable AnnotationMirror annotation,
    @Nullable AnnotationValue value) {

  /** For what is not in the code, such as an option or a clip that no annotation names. */
  public static final Origin NONE = new Origin(null, null, null);

  public static Origin of(Element element) {
    return new Origin(element, null, null);
  }
}
