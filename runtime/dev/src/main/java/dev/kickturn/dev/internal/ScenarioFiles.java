package dev.kickturn.dev.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.host.scenario.Scenario;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Saves what was played. */
final class ScenarioFiles {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} _.-]{0,63}");

  private ScenarioFiles() {}

  /** Never over another file, and only what can be played again. */
  static Path save(Path folder, String typed, String scenario) {
    String name = typed.strip().replaceFirst("(?i)\\.ya?ml$", "");
    if (!NAME.matcher(name).matches()) {
      throw new Refusal(
          Refusal.BAD_REQUEST,
          "A name starts with a letter or digit, and has up to 64 of those, spaces, _, - and dots.");
    }
    Path file = folder.resolve(name + ".yaml");
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new Refusal(
          Refusal.CONFLICT, file.getFileName() + " is there already. Choose another name.");
    }
    OutputFiles.write(file, out -> out.write(scenario.getBytes(UTF_8)));
    try {
      Scenario.read(file);
      return file;
    } catch (InvalidInputException e) {
      file.toFile().delete();
      throw new Refusal(
          Refusal.CONFLICT,
          "This cannot be a scenario: "
              + String.join(" ", e.faults())
              + ". Restart, with empty storage, and play it again.");
    }
  }
}
