package dev.kickturn.host.internal.run;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.host.skater.SimulatedSkater;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes a scenario for a plugin that has none: each of its tricks, then each of its keys. */
public final class Tour {
  private static final double START = 0.5;
  private static final double PAUSE = 2;

  private Tour() {}

  /** The text of the scenario file. Trick names and combos hold nothing that needs escaping. */
  public static String of(Manifest manifest) {
    List<String> events = new ArrayList<>();
    for (Manifest.Replacement replacement : manifest.replacements()) {
      double air = SimulatedSkater.airFor(popThatShows(replacement, manifest));
      events.add("trick: \"%s\", air: %s".formatted(replacement.trick(), Text.number(air)));
    }
    manifest.handlers().stream()
        .map(handler -> handler.details().get("combo"))
        .filter(Objects::nonNull)
        .distinct()
        .forEach(combo -> events.add("press: \"" + combo + "\""));

    StringBuilder text = new StringBuilder();
    text.append("seconds: ").append(Text.number(START + PAUSE * (events.size() + 1)));
    text.append("\nevents:\n");
    for (int i = 0; i < events.size(); i++) {
      text.append("  - {at: %s, %s}\n".formatted(Text.number(START + PAUSE * i), events.get(i)));
    }
    return text.toString();
  }

  /** An any-pop clip shows at a pop that has no clip of its own. */
  private static Pop popThatShows(Manifest.Replacement replacement, Manifest manifest) {
    List<Pop> taken =
        manifest.replacements().stream()
            .filter(other -> other.trick().equals(replacement.trick()))
            .map(Manifest.Replacement::pop)
            .toList();
    return replacement.pop() != Pop.ANY
        ? replacement.pop()
        : Stream.of(Pop.MID, Pop.LOW, Pop.HIGH)
            .filter(pop -> !taken.contains(pop))
            .findFirst()
            .orElse(Pop.MID);
  }
}
