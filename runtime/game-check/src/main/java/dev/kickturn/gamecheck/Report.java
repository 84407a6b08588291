package dev.kickturn.gamecheck;

import dev.kickturn.Every;
import dev.kickturn.Log;
import dev.kickturn.Outcome;
import dev.kickturn.files.DataFiles;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What has been found so far. It is written as lines of {@code topic: fact = value}. */
final class Report {
  static final String FILE = "report.txt";

  private final Map<String, String> facts = new TreeMap<>();
  private final Set<String> topics = new HashSet<>();
  private boolean changed;

  boolean has(String topic) {
    return topics.contains(topic);
  }

  void put(String topic, String fact, String value) {
    topics.add(topic);
    changed |= !value.equals(facts.put(topic + ": " + fact, value));
  }

  void put(String topic, String fact, boolean holds) {
    put(topic, fact, holds ? "yes" : "no");
  }

  /** Now and then, since the game sends no event when it closes. */
  @Every(seconds = 1)
  void save(DataFiles files, Log log) {
    if (changed) {
      changed = false;
      StringBuilder text = new StringBuilder();
      facts.forEach((fact, value) -> text.append(fact).append(" = ").append(value).append('\n'));
      Outcome outcome = files.write(FILE, text.toString());
      if (!outcome.ok()) {
        log.warn("The report cannot be written: " + outcome.why());
      }
    }
  }
}
