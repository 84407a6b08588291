package dev.kickturn.authoring.internal.importing;

import dev.kickturn.formats.fas.FasContent;
import java.nio.file.Path;
import java.util.List;

/**
 * The result of an import.
 *
 * @param report lines that say what was matched and found
 * @param warnings each is to follow the file's name and a colon
 * @param inputs the file, and those that it refers to
 */
public record Imported(
    FasContent clip, List<String> report, List<String> warnings, List<Path> inputs) {
  public Imported {
    report = List.copyOf(report);
    warnings = List.copyOf(warnings);
    inputs = List.copyOf(inputs);
  }
}
