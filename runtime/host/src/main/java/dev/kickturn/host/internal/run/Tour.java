package dev.kickturn.host.internal.run;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.yaml.GeneratedYaml;
import dev.kickturn.host.skater.SimulatedSkater;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes a scenario for a plugin that has none: each of its tricks, then each of its keys. */
public final class Tour {
  private static final double START = 0.5;
  private static final double PAUSE = 2;

  private record Script(double seconds, List<Record> events) {}

  private record Trick(double at, String trick, double air) {}

  private record Press(double at, String press) {}

  private Tour() {}

  /** The text of the scenario file. */
  public static String of(Manifest manifest) {
    List<Record> events = new ArrayList<>();
    for (Manifest.Replacement replacement : manifest.replacements()) {
      double air = SimulatedSkater.airFor(popThatShows(replacement, manifest));
      events.add(new Trick(timeAfter(events), replacement.trick(), air));
    }
    manifest.handlers().stream()
        .map(handler -> handler.details().get("combo"))
        .filter(Objects::nonNull)
        .distinct()
        .forEach(combo -> events.add(new Press(timeAfter(events), combo)));
    return GeneratedYaml.write(new Script(timeAfter(events) + PAUSE, events));
  }

  private static double timeAfter(List<Record> events) {
    return START + PAUSE * events.size();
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
