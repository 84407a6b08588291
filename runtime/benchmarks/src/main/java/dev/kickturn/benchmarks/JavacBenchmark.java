package dev.kickturn.benchmarks;

import dev.kickturn.formats.manifest.Manifest;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** javac on a {@link LargePlugin}, with and without the processor, into an empty folder. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class JavacBenchmark {
  @Param({"50", "500"})
  public int classes;

  @Param({"false", "true"})
  public boolean processor;

  private Path root;
  private Path out;
  private List<String> arguments;

  @Setup
  public void writePlugin() throws IOException, URISyntaxException {
    root = Scratch.create();
    out = root.resolve("classes");
    LargePlugin plugin = LargePlugin.write(root, classes);
    arguments = new ArrayList<>(List.of("-Werror", "-d", out.toString()));
    arguments.addAll(List.of("-cp", jars("kickturn-api") + File.pathSeparator + jars("jspecify")));
    arguments.addAll(
        processor
            ? List.of(
                "-processorpath",
                jars(""),
                "-Akickturn.package=" + LargePlugin.PACKAGE,
                "-Akickturn.clips=" + plugin.clips(),
                "-Akickturn.clips.label=clips")
            : List.of("-proc:none"));
    plugin.sources().forEach(source -> arguments.add(source.toString()));
  }

  @TearDown
  public void deletePlugin() throws IOException {
    Scratch.delete(root);
  }

  @Setup(Level.Invocation)
  public void createOutput() throws IOException {
    Files.createDirectory(out);
  }

  @TearDown(Level.Invocation)
  public void verifyAndDeleteOutput() throws IOException {
    String last = LargePlugin.PACKAGE.replace('.', '/') + "/Feature" + (classes - 1);
    if (!Files.exists(out.resolve(last + ".class"))
        || Files.exists(out.resolve(last).resolveSibling("KickturnBinder.class")) != processor
        || Files.exists(out.resolve(Manifest.FILE_NAME)) != processor) {
      throw new IllegalStateException("javac did not write what it should have into " + out);
    }
    Scratch.delete(out);
  }

  /** A new process, as an author starts it. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 1)
  @Measurement(iterations = 8)
  public void fresh() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    requireSuccess(new ProcessBuilder(command).inheritIO().start().waitFor());
  }

  /** In a JVM that has compiled before, and keeps the processor's classes. */
  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  @Warmup(iterations = 5, time = 2)
  @Measurement(iterations = 4, time = 1)
  public void warm() {
    String[] all = arguments.toArray(String[]::new);
    requireSuccess(ToolProvider.getSystemJavaCompiler().run(null, null, null, all));
  }

  private static void requireSuccess(int status) {
    if (status != 0) {
      throw new IllegalStateException("javac ended with status " + status);
    }
  }

  /** An author's jars. On benchmarks.jar, javac would spend its time listing the entries. */
  private static String jars(String prefix) throws IOException, URISyntaxException {
    Path benchmarks =
        Path.of(JavacBenchmark.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (Stream<Path> jars = Files.list(benchmarks.resolveSibling("processor-path"))) {
      return jars.filter(jar -> String.valueOf(jar.getFileName()).startsWith(prefix))
          .map(Path::toString)
          .sorted()
          .collect(Collectors.joining(File.pathSeparator));
    }
  }
}
