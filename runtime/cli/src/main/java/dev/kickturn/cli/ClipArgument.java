package dev.kickturn.cli;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The one clip that a command is about. */
final class ClipArgument {
  @Parameters(paramLabel = "FILE", description = "A clip or a recipe.")
  private Path file;

  String name() {
    return file.toString();
  }

  LoadedClip read() {
    return LoadedClip.read(file);
  }
}
