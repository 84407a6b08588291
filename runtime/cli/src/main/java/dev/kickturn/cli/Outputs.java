package dev.kickturn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** Refuses an output before anything is written, so that a slip costs no file and no long run. */
final class Outputs {
  private static final int SIGNED_WITHIN_BYTES = 512;

  private Outputs() {}

  /**
   * Throws {@link InvalidInputException} unless the file can be written, and is none of the others.
   *
   * @param signature text near the start of such an output. In a folder among the others, only a
   *     file that has it may be replaced.
   */
  static void check(Path output, String signature, Collection<Path> others) {
    try {
      for (Path other : others) {
        if (isSame(output, other) || (isWithin(output, other) && !has(output, signature))) {
          throw fault(output, "the output would overwrite this file, which the command also uses");
        }
      }
    } catch (IOException e) {
      throw FileErrors.unreadable(output.toString(), e);
    }
    checkWritable(output);
  }

  private static void checkWritable(Path output) {
    if (Files.isDirectory(output)) {
      throw fault(output, "this is a folder, not a file");
    }
    if (Files.exists(output) && !Files.isWritable(output)) {
      throw fault(output, "cannot be written: it is read-only");
    }
    Path folder = output.toAbsolutePath().getParent();
    while (folder != null && !Files.exists(folder)) {
      folder = folder.getParent();
    }
    if (folder != null && !Files.isDirectory(folder)) {
      throw fault(output, "cannot be written: " + folder + " is a file, not a folder");
    }
    if (folder != null && !Files.exists(output) && !Files.isWritable(folder)) {
      throw fault(output, "cannot be written: the folder " + folder + " is read-only");
    }
  }

  private static boolean isSame(Path a, Path b) throws IOException {
    return (Files.exists(a) && Files.exists(b))
        ? Files.isSameFile(a, b)
        : a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
  }

  private static boolean isWithin(Path file, Path folder) throws IOException {
    return Files.isRegularFile(file)
        && Files.isDirectory(folder)
        && (file.toRealPath().startsWith(folder.toRealPath())
            || file.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize()));
  }

  private static boolean has(Path file, String signature) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(SIGNED_WITHIN_BYTES), UTF_8).contains(signature);
    }
  }

  private static InvalidInputException fault(Path output, String problem) {
    return new InvalidInputException(output.toString(), problem);
  }
}
