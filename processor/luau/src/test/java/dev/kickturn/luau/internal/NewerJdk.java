package dev.kickturn.luau.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles and runs Java 21, with the JDK that {@code -Dkickturn.otherJdk} names or this one. */
final class NewerJdk {
  private static final String OTHER = "kickturn.otherJdk";

  private NewerJdk() {}

  /** Skips the test if there is no JDK that can. */
  static JavaProgram compile(Path folder, String name, String source) {
    assumeTrue(
        System.getProperty(OTHER) != null || Runtime.version().feature() >= 21,
        "Name a JDK 21 or later with -D" + OTHER);
    return JavaProgram.compile(NewerJdk::javac, folder, name, source, List.of());
  }

  /** What the program that was compiled into this folder prints. */
  static List<String> run(Path folder, String name) throws IOException {
    String classes = folder.resolve("classes").toString();
    return start("java", List.of("-Dstdout.encoding=UTF-8", "-cp", classes, name));
  }

  private static void javac(Path output, List<Path> classPath, Path... sources) throws IOException {
    String path =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    List<String> arguments = new ArrayList<>(List.of("-J-XX:TieredStopAtLevel=1", "-proc:none"));
    arguments.addAll(List.of("--release", "21", "-d", output.toString(), "-cp", path));
    Stream.of(sources).map(Path::toString).forEach(arguments::add);
    start("javac", arguments);
  }

  private static List<String> start(String tool, List<String> arguments) throws IOException {
    Path home = Path.of(System.getProperty(OTHER, System.getProperty("java.home")));
    List<String> command = new ArrayList<>(arguments);
    command.add(0, home.resolve("bin").resolve(tool).toString());
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // The JVM would announce these among what the program prints.
    builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    Process process = builder.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as("%s", printed).isZero();
    return printed.lines().toList();
  }
}
