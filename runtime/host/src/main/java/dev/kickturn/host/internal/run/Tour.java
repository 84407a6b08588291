package dev.kickturn.host.internal.run;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.yaml.GeneratedYaml;
import dev.kickturn.host.skater.SimulatedSkater;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a scenario for a plugin that has none: each of its tricks, then each of its keys. */
public final class Tour {
  private static final double START = 0.5;
  private static final double PAUSE = 2;

  private record Script(double seconds, List<Record> events) {}

  private record Trick(double at, String trick, double air) {}

  private record Jump(String trick, Pop pop) {}

  private record Press(double at, String press) {}

  private Tour() {}

  /** The text of the scenario file. */
  public static String of(Manifest manifest) {
    List<Record> events = new ArrayList<>();
    List<Jump> jumps = jumpsOf(manifest);
    for (Jump jump : jumps) {
      double air = SimulatedSkater.airFor(popThatShows(jump, jumps));
      events.add(new Trick(timeAfter(events), jump.trick(), air));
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

  private static List<Jump> jumpsOf(Manifest manifest) {
    Stream<Jump> replaced =
        manifest.replacements().stream().map(it -> new Jump(it.trick(), it.pop()));
    Stream<Jump> styled =
        manifest.handlers().stream()
            .filter(handler -> handler.event().equals("style"))
            .map(Manifest.Handler::details)
            .map(it -> new Jump(it.getOrDefault("trick", ""), popNamed(it.get("pop"))));
    return Stream.concat(replaced, styled).distinct().toList();
  }

  private static Pop popNamed(@Nullable String name) {
    return Stream.of(Pop.values())
        .filter(pop -> pop.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(Pop.ANY);
  }

  /** What is for any pop shows at a pop that has nothing of its own. */
  private static Pop popThatShows(Jump jump, List<Jump> all) {
    return jump.pop() != Pop.ANY
        ? jump.pop()
        : Stream.of(Pop.MID, Pop.LOW, Pop.HIGH)
            .filter(pop -> !all.contains(new Jump(jump.trick(), pop)))
            .findFirst()
            .orElse(Pop.MID);
  }
}
