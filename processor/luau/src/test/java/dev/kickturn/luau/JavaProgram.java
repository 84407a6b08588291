package dev.kickturn.luau;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.internal.PluginEntry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.ToolProvider;

/** A program of one source file with a {@code main} method, compiled to run on either engine. */
final class JavaProgram {
  static final String ENTRY = "ProgramEntry";

  private static final String ENTRY_SOURCE =
      """
      public class ProgramEntry implements dev.kickturn.internal.PluginEntry {
        public static dev.kickturn.internal.calls.Game game;
        public void start(dev.kickturn.internal.calls.Game game) {
          ProgramEntry.game = game;
          try {
            %s.main(new String[0]);
          } catch (Throwable thrown) {
            throw dev.kickturn.internal.Wiring.rethrow(thrown);
          }
        }
      }
      """;

  private final Path classes;

  private JavaProgram(Path classes) {
    this.classes = classes;
  }

  /** Compiles the class {@code name} of the unnamed package into an empty folder. */
  static JavaProgram compile(Path folder, String name, String source) {
    try {
      Path classes = Files.createDirectories(folder.resolve("classes"));
      Path main = Files.writeString(folder.resolve(name + ".java"), source);
      Path entry = Files.writeString(folder.resolve(ENTRY + ".java"), ENTRY_SOURCE.formatted(name));
      ByteArrayOutputStream messages = new ByteArrayOutputStream();
      String[] arguments = {
        "-proc:none",
        "-nowarn",
        "-encoding",
        "UTF-8",
        "--release",
        "17",
        "-cp",
        System.getProperty("java.class.path"),
        "-d",
        classes.toString(),
        main.toString(),
        entry.toString()
      };
      if (ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments) != 0) {
        throw new AssertionError(messages.toString(UTF_8));
      }
      return new JavaProgram(classes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What it prints on this JVM, in the root locale and with assertions off, as in the game. */
  List<String> runOnJvm() {
    PrintStream original = System.out;
    Locale locale = Locale.getDefault();
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      loader.clearAssertionStatus();
      System.setOut(new PrintStream(printed, true, UTF_8));
      Locale.setDefault(Locale.ROOT);
      loader
          .loadClass(ENTRY)
          .asSubclass(PluginEntry.class)
          .getConstructor()
          .newInstance()
          .start(null);
    } catch (IOException | ReflectiveOperationException e) {
      throw new AssertionError(e);
    } finally {
      System.setOut(original);
      Locale.setDefault(locale);
    }
    return List.of(printed.toString(UTF_8).split(System.lineSeparator() + "|\n", 0));
  }

  Exported export() {
    return LuauExport.compile(List.of(classes), ENTRY);
  }
}
