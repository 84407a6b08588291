package dev.kickturn.luau.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import kotlin.Unit;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;

/**
 * All the Kotlin under {@code src/test}, compiled in one run since the compiler is slow to start. A
 * file's package is its name in lower case.
 */
final class KotlinSources {
  private static final Path LIBRARY = JavaProgram.homeOf(Unit.class);
  private static final Path COROUTINES = jarOf("kotlinx.coroutines.Job");
  private static final Path CLASSES = compile();

  private KotlinSources() {}

  /** The program that calls a top-level function of the file {@code name}.kt. */
  static JavaProgram program(Path folder, String name, String function) {
    String source =
        "public class Main { public static void main(String[] args) { %s.%sKt.%s(); } }"
            .formatted(name.toLowerCase(Locale.ROOT), name, function);
    return JavaProgram.compile(folder, "Main", source, CLASSES, LIBRARY, COROUTINES);
  }

  private static Path compile() {
    try {
      Path classes = Files.createTempDirectory(Path.of("target"), "kotlin-classes");
      ByteArrayOutputStream messages = new ByteArrayOutputStream();
      String[] arguments = {
        "-no-stdlib",
        "-no-reflect",
        "-nowarn",
        "-jvm-target",
        "17",
        "-classpath",
        LIBRARY + File.pathSeparator + COROUTINES,
        "-d",
        classes.toString(),
        "src/test/kotlin",
        "src/test/programs/kotlin"
      };
      if (new K2JVMCompiler().exec(new PrintStream(messages, true, UTF_8), arguments)
          != ExitCode.OK) {
        throw new AssertionError(messages.toString(UTF_8));
      }
      return classes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path jarOf(String className) {
    try {
      return JavaProgram.homeOf(Class.forName(className));
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }
}
