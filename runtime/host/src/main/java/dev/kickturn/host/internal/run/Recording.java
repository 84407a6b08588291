package dev.kickturn.host.internal.run;

import dev.kickturn.formats.internal.yaml.GeneratedYaml;
import dev.kickturn.host.Simulation;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What has been done in a {@link LiveRun}, as a scenario that does the same. */
final class Recording {
  /** Well within what a scenario may have. */
  private static final int MOST_CHARACTERS = 600_000;

  /** About what an event's time and indentation take. */
  private static final int OVERHEAD = 30;

  private final List<Entry> entries = new ArrayList<>();
  private int characters;
  private long fullAt = Long.MAX_VALUE;

  private record Entry(long update, Map<String, Object> event) {}

  /** A time that falls on an update, in whole milliseconds. */
  static double timeOf(long update) {
    return Math.floor(update * 1000 / Simulation.DEFAULT_RATE) / 1000;
  }

  /** The size is that of the event as YAML. */
  void add(long update, Map<String, Object> event, int size) {
    if (characters + size + OVERHEAD > MOST_CHARACTERS) {
      fullAt = Math.min(fullAt, update);
    } else if (update < fullAt) {
      characters += size + OVERHEAD;
      entries.add(new Entry(update, event));
    }
  }

  /** How many of a run's updates the scenario has room for. */
  long kept(long updates) {
    return Math.min(updates, fullAt);
  }

  String scenario(Start start, List<String> plugins, long updates) {
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("seconds", timeOf(kept(updates)));
    root.put("stance", start.stance());
    if (start.updates() > 0) {
      root.put("clock", start.clock());
    }
    Map<String, Object> saved = saved(start, plugins);
    if (!saved.isEmpty()) {
      root.put("saved", saved);
    }
    root.put(
        "events",
        entries.stream().filter(it -> it.update() < kept(updates)).map(Recording::timed).toList());
    return GeneratedYaml.write(root);
  }

  private static Map<String, Object> timed(Entry entry) {
    Map<String, Object> event = new LinkedHashMap<>();
    event.put("at", timeOf(entry.update()));
    event.putAll(entry.event());
    return event;
  }

  private static Map<String, Object> saved(Start start, List<String> plugins) {
    Map<String, Object> all = new TreeMap<>();
    start
        .saved()
        .forEach(
            (id, data) -> {
              Map<String, Map<String, ?>> own = new LinkedHashMap<>();
              Map<String, String> files = new TreeMap<>();
              data.files()
                  .forEach(
                      (path, bytes) -> files.put(path, Base64.getEncoder().encodeToString(bytes)));
              own.put("storage", data.storage());
              own.put("files", files);
              own.values().removeIf(Map::isEmpty);
              if (plugins.contains(id) && !own.isEmpty()) {
                all.put(id, own);
              }
            });
    return all;
  }
}
