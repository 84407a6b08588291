package dev.kickturn.maven;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the check's plugin has found: for each topic that it could try, facts and their values. */
record CheckReport(Map<String, Map<String, String>> topics) {
  private static final int MAX_BYTES = 1024 * 1024;
  private static final Pattern LINE = Pattern.compile("([^:]+): (.+?) = (.*)");

  /** Its facts are shown, and compared with nothing. */
  private static final String NOTE = "note";

  static CheckReport read(Path file) {
    String place = file.toString();
    Map<String, Map<String, String>> topics = new TreeMap<>();
    for (String line : TextFiles.decode(InputFiles.read(place, file, MAX_BYTES)).split("\\R", -1)) {
      Matcher parts = LINE.matcher(line.strip());
      if (parts.matches()) {
        topics
            .computeIfAbsent(parts.group(1), first -> new TreeMap<>())
            .put(parts.group(2), parts.group(3));
      } else if (!line.isBlank()) {
        throw new InvalidInputException(
            place, Text.quote(line) + " is no line of the check's report");
      }
    }
    return new CheckReport(topics);
  }

  /** Lines for a person, from the game's report. */
  List<String> compareWith(CheckReport simulator) {
    List<String> lines = new ArrayList<>();
    List<String> untried = new ArrayList<>();
    simulator.topics.forEach(
        (topic, expected) -> {
          Map<String, String> found = topics.get(topic);
          if (found == null) {
            untried.add(topic);
          } else {
            lines.addAll(differences(topic, found, expected));
          }
        });
    lines.add(
        lines.isEmpty()
            ? "In all that was tried, the game agrees with the simulator."
            : Text.count(lines.size(), "difference") + " from the simulator.");
    if (!untried.isEmpty()) {
      lines.add("Not tried in the game: " + String.join(", ", untried) + ".");
    }
    topics
        .getOrDefault(NOTE, Map.of())
        .forEach((fact, value) -> lines.add("In the game, " + fact + ": " + value));
    return lines;
  }

  private static List<String> differences(
      String topic, Map<String, String> found, Map<String, String> expected) {
    return Stream.concat(found.keySet().stream(), expected.keySet().stream())
        .distinct()
        .sorted()
        .filter(fact -> !Objects.equals(found.get(fact), expected.get(fact)))
        .map(
            fact ->
                "%s: %s is %s in the game, and %s in the simulator"
                    .formatted(
                        topic,
                        fact,
                        found.getOrDefault(fact, "absent"),
                        expected.getOrDefault(fact, "absent")))
        .toList();
  }
}
