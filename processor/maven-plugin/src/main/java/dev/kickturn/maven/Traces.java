package dev.kickturn.maven;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Compares the traces of one scenario on the two engines. */
final class Traces {
  private static final String ENDED = "(the trace has ended)";

  private Traces() {}

  /** The first line at which they differ, with both versions of it. */
  static Optional<String> difference(Path jvm, Path luau) throws IOException {
    try (BufferedReader jvmLines = Files.newBufferedReader(jvm);
        BufferedReader luauLines = Files.newBufferedReader(luau)) {
      for (int line = 1; ; line++) {
        String onJvm = Objects.requireNonNullElse(jvmLines.readLine(), ENDED);
        String onLuau = Objects.requireNonNullElse(luauLines.readLine(), ENDED);
        if (!onJvm.equals(onLuau)) {
          return Optional.of(
              "at line %s of %s and %s:\n  JVM:  %s\n  Luau: %s"
                  .formatted(line, jvm, luau, onJvm, onLuau));
        }
        if (onJvm.equals(ENDED)) {
          return Optional.empty();
        }
      }
    }
  }
}
