package dev.kickturn.processor.internal.model;

import com.palantir.javapoet.ClassName;
import dev.kickturn.Pop;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.processor.internal.diagnostics.Origin;

/** One {@code @ReplacesTrick} or {@code @StylesTrick}. */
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
