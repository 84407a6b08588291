package dev.kickturn.authoring.internal.importing;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What Jazzer's targets share. Anything that a target throws is a finding. */
final class Fuzzing {
  /** A low rate keeps a run quick, and this one still reaches the cut to fit a plugin's memory. */
  private static final ImportOptions OPTIONS =
      ImportOptions.DEFAULT.withFindMarks(true).withRate(12);

  private Fuzzing() {}

  static List<byte[]> samples(String... names) throws IOException {
    List<byte[]> samples = new ArrayList<>();
    for (String name : names) {
      try (InputStream file = Fuzzing.class.getResourceAsStream("/motion/" + name)) {
        samples.add(file.readAllBytes());
      }
    }
    return samples;
  }

  /** Puts the seeds into the folder that Jazzer was given as its corpus. */
  static void sow(List<byte[]> seeds) throws IOException {
    Path corpus = Files.createDirectories(Path.of("corpus"));
    for (int index = 0; index < seeds.size(); index++) {
      Files.write(corpus.resolve("seed-" + index), seeds.get(index));
    }
  }

  /** Whether the bytes import. If they do, the clip must be one that the game takes. */
  static boolean imports(Path file, byte[] bytes) throws IOException {
    FasContent clip;
    try {
      clip = Importer.read("input", Files.write(file, bytes), OPTIONS).clip();
    } catch (InvalidInputException refused) {
      return false;
    }
    FasFile.read("the imported clip", FasWriter.write(clip));
    return true;
  }
}
