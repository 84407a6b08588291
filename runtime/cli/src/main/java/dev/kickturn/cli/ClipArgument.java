package dev.kickturn.cli;

import dev.kickturn.formats.fas.FasFile;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The one clip file that a command is about. */
final class ClipArgument {
  @Parameters(paramLabel = "FILE", description = "A clip file.")
  private Path file;

  String name() {
    return file.toString();
  }

  FasFile read() {
    return FasFile.read(name(), file);
  }
}
