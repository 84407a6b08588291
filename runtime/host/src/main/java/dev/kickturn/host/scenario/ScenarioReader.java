package dev.kickturn.host.scenario;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.FaultList;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.events.EventKinds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads a scenario's settings and checks its events against each other. */
final class ScenarioReader {
  private static final double LONGEST_SECONDS = 24 * 60 * 60;
  private static final double HIGHEST_RATE = 1000;
  private static final double SAME_MOMENT = 1e-9;

  private ScenarioReader() {}

  private record Entry(double at, YamlValue source, YamlMap fields, Consumer<Simulation> action) {}

  static Scenario read(String name, byte[] file) {
    FaultList faults = new FaultList();
    YamlMap root = YamlValue.parse(name, file).asMap();
    boolean known =
        faults.allowOnly(
            root,
            Stream.concat(Stream.of("seconds", "rate", "events"), Setup.KEYS.stream()).toList());
    // A key that is missing may be the one that was misspelled.
    double seconds =
        known || root.has("seconds")
            ? faults.or(
                LONGEST_SECONDS, () -> root.required("seconds").asNumber(0.001, LONGEST_SECONDS))
            : LONGEST_SECONDS;
    double rate =
        faults.or(
            Simulation.DEFAULT_RATE,
            () ->
                root.optional("rate")
                    .map(value -> value.asNumber(1, HIGHEST_RATE))
                    .orElse(Simulation.DEFAULT_RATE));
    List<Entry> entries = new ArrayList<>();
    for (YamlValue source : faults.<List<YamlValue>>or(List.of(), () -> root.list("events"))) {
      faults.passes(() -> entries.add(entry(source, seconds)));
    }
    entries.sort(Comparator.comparingDouble(Entry::at));
    checkJumps(entries, faults);
    Setup setup = Setup.read(root, faults);
    faults.throwIfAny();
    return new Scenario(
        seconds, rate, setup, entries.stream().map(it -> new Event(it.at(), it.action())).toList());
  }

  private static Entry entry(YamlValue source, double seconds) {
    YamlMap fields = source.asMap().allowOnly(EventKinds.keys());
    YamlValue at = fields.required("at");
    if (at.asNumber(0, LONGEST_SECONDS) > seconds) {
      throw at.fault(
          "this event is at %s, after the scenario's end at %s"
              .formatted(Text.seconds(at.asNumber()), Text.seconds(seconds)));
    }
    return new Entry(at.asNumber(), source, fields, EventKinds.action(fields));
  }

  private static void checkJumps(List<Entry> entries, FaultList faults) {
    List<Entry> jumps = entries.stream().filter(entry -> entry.fields().has("trick")).toList();
    for (int i = 1; i < jumps.size(); i++) {
      Entry before = jumps.get(i - 1);
      double landing = before.at() + EventKinds.air(before.fields());
      if (jumps.get(i).at() < landing - SAME_MOMENT) {
        faults.add(
            jumps
                .get(i)
                .source()
                .fault(
                    "the skater is in the air until %s, from the trick on line %s"
                        .formatted(Text.seconds(landing), before.source().line())));
      }
    }
  }
}
