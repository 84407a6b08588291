package dev.kickturn.bindings.internal;

import javax.lang.model.element.Element;

/** Why a declaration cannot work: one or more sentences, the last with the way out. */
public record Fault(Element place, String text) {
  /** Ends the reading of one method. */
  static final class Found extends RuntimeException {
    private final Fault fault;

    @SuppressWarnings("AnnotateFormatMethod") // Its annotation would be a dependency.
    Found(Element place, String template, Object... arguments) {
      fault = new Fault(place, template.formatted(arguments));
    }

    Fault fault() {
      return fault;
    }
  }

  /** A type is unknown. Another processor may yet write it, and if not, javac reports it. */
  static final class Unresolved extends RuntimeException {}
}
