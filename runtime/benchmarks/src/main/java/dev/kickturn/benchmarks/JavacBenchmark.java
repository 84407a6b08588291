package dev.kickturn.benchmarks;

import dev.kickturn.formats.internal.manifest.Manifest;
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
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * javac on a {@link LargePlugin}, into an empty folder. Each operation compiles once without the
 * processor and once with it, so that a machine whose speed drifts slows both alike.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class JavacBenchmark {
  @Param({"50", "500"})
  public int classes;

  private Path root;
  private Path out;
  private List<String> without;
  private List<String> with;

  /** Sums over all measured operations. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Totals {
    public long pairs;
    public long millisWithout;
    public long millisWith;
  }

  private interface Compiler {
    int run(List<String> arguments) throws IOException, InterruptedException;
  }

  @Setup
  public void writePlugin() throws IOException, URISyntaxException {
    root = Scratch.create();
    out = root.resolve("classes");
    LargePlugin plugin = LargePlugin.write(root, classes);
    without = arguments(plugin, "-proc:none");
    with =
        arguments(
            plugin,
            "-processorpath",
            jars(""),
            "-Akickturn.package=" + LargePlugin.PACKAGE,
            "-Akickturn.clips=" + plugin.clips(),
            "-Akickturn.clips.label=clips",
            "-Akickturn.suppress=SimulatorOnly"); // The clips are made up.
  }

  @TearDown
  public void deletePlugin() throws IOException {
    Scratch.delete(root);
  }

  /** A new process, as an author starts it. */
  @Benchmark
  @Warmup(iterations = 1, time = 1)
  @Measurement(iterations = 1, time = 50)
  public void fresh(Totals totals) throws IOException, InterruptedException {
    String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
    pair(
        totals,
        arguments ->
            new ProcessBuilder(Stream.concat(Stream.of(javac), arguments.stream()).toList())
                .inheritIO()
                .start()
                .waitFor());
  }

  /** In a JVM that has compiled before, and keeps the processor's classes. */
  @Benchmark
  @Warmup(iterations = 1, time = 20)
  @Measurement(iterations = 1, time = 8)
  public void warm(Totals totals) throws IOException, InterruptedException {
    pair(
        totals,
        arguments ->
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)));
  }

  private void pair(Totals totals, Compiler compiler) throws IOException, InterruptedException {
    totals.pairs++;
    totals.millisWithout += millis(compiler, false);
    totals.millisWith += millis(compiler, true);
  }

  private long millis(Compiler compiler, boolean processor)
      throws IOException, InterruptedException {
    Files.createDirectory(out);
    long start = System.nanoTime();
    int status = compiler.run(processor ? with : without);
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    Path folder = out.resolve(LargePlugin.PACKAGE.replace('.', '/'));
    if (status != 0
        || !Files.exists(folder.resolve("Feature" + (classes - 1) + ".class"))
        || Files.exists(folder.resolve("KickturnBinder.class")) != processor
        || Files.exists(out.resolve(Manifest.FILE_NAME)) != processor) {
      throw new IllegalStateException("javac did not write what it should have into " + out);
    }
    Scratch.delete(out);
    return millis;
  }

  private List<String> arguments(LargePlugin plugin, String... options)
      throws IOException, URISyntaxException {
    List<String> arguments = new ArrayList<>(List.of("-Werror", "-d", out.toString()));
    arguments.addAll(List.of("-cp", jars("kickturn-api") + File.pathSeparator + jars("jspecify")));
    arguments.addAll(List.of(options));
    plugin.sources().forEach(source -> arguments.add(source.toString()));
    return arguments;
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
