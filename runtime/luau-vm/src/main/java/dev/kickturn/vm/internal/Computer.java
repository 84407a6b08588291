package dev.kickturn.vm.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where programs and caches are, by the conventions of the operating system. */
record Computer(
    Function<String, @Nullable String> properties, Function<String, @Nullable String> environment) {

  static final Computer THIS = new Computer(System::getProperty, System::getenv);

  Path cache() {
    return property("kickturn.cache")
        .or(() -> variable("KICKTURN_CACHE"))
        .map(Computer::namedFolder)
        .orElseGet(() -> usersCaches().resolve("kickturn"))
        .toAbsolutePath();
  }

  /**
   * A program on the PATH. Windows has npm as {@code npm.cmd}, beside a script that it cannot run.
   */
  Optional<Path> find(String program) {
    String[] endings = runs("Windows") ? new String[] {".exe", ".cmd"} : new String[] {""};
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(variable("PATH").orElse(""))
        .filter(folder -> !folder.isBlank())
        .flatMap(folder -> firstProgram(folder.replace("\"", ""), program, endings).stream())
        .findFirst();
  }

  /** On Windows, {@code set NAME="C:\a b"} keeps the quotes in the value. */
  private static Path namedFolder(String text) {
    try {
      return Path.of(text.strip().replace("\"", ""));
    } catch (InvalidPathException e) {
      throw new VmUnavailableException(
          "KICKTURN_CACHE or kickturn.cache names no folder: " + e.getMessage());
    }
  }

  private static Optional<Path> firstProgram(String folder, String program, String[] endings) {
    try {
      for (String ending : endings) {
        Path file = Path.of(folder, program + ending);
        if (Files.isRegularFile(file) && Files.isExecutable(file)) {
          return Optional.of(file.toAbsolutePath());
        }
      }
      return Optional.empty();
    } catch (InvalidPathException notAFolder) {
      return Optional.empty();
    }
  }

  private Path usersCaches() {
    Path home = Path.of(property("user.home").orElse(""));
    if (runs("Windows")) {
      return variable("LOCALAPPDATA").map(Path::of).orElse(home.resolve("AppData/Local"));
    }
    if (runs("Mac")) {
      return home.resolve("Library/Caches");
    }
    return variable("XDG_CACHE_HOME")
        .map(Path::of)
        .filter(Path::isAbsolute)
        .orElse(home.resolve(".cache"));
  }

  private boolean runs(String system) {
    return property("os.name").orElse("").startsWith(system);
  }

  private Optional<String> property(String name) {
    return Optional.ofNullable(properties.apply(name)).filter(value -> !value.isBlank());
  }

  private Optional<String> variable(String name) {
    return Optional.ofNullable(environment.apply(name)).filter(value -> !value.isBlank());
  }
}
