package dev.kickturn.processor.model;

import com.palantir.javapoet.ClassName;
import dev.kickturn.Pop;
import dev.kickturn.formats.rules.TrickNames;
import dev.kickturn.processor.diagnostics.Origin;

/** One {@code @ReplacesTrick}. */
public record Replacement(
    ClassName owner,
    Written<String> trick,
    Written<String> clip,
    Pop pop,
    Written<Double> speed,
    Origin origin) {

  /** The trick's name as the game compares it. */
  public String gameTrick() {
    return TrickNames.normalise(trick.value());
  }
}
