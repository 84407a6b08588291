package dev.kickturn.authoring.internal.importing.fbx;

import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.FileTrees;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.TextFiles;
import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the program in {@code kickturn-fbx}, with limits on the file's size and on time. */
public final class FbxConverter {
  /** For a program that has {@code kickturn-fbx} on its own class path. */
  public static final FbxConverter BUNDLED =
      new FbxConverter(
          () ->
              Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                  .map(Path::of)
                  .toList());

  private static final String PROGRAM = "dev.kickturn.fbx.internal.FbxToGltf";
  private static final int FILE_BYTES = 256 * 1024 * 1024;
  private static final int LONGEST_REASON = 200;

  /**
   * By the file's hash. The live page bakes a recipe on each save, and a process is slow to start.
   */
  private static final Map<String, SoftReference<byte[]>> CONVERTED = new ConcurrentHashMap<>();

  private final Supplier<List<Path>> classPath;
  private final String program;
  private final Duration limit;

  /** The class path is asked for only when there is a file to convert. */
  public FbxConverter(Supplier<List<Path>> classPath) {
    this(classPath, PROGRAM, Duration.ofMinutes(1));
  }

  FbxConverter(Supplier<List<Path>> classPath, String program, Duration limit) {
    this.classPath = classPath;
    this.program = program;
    this.limit = limit;
  }

  /** Gives a reader the file as GLB, which is there until that returns. */
  public <T> T read(Path file, Notes notes, Function<Path, T> reader) {
    byte[] fbx = InputFiles.read(notes.name(), file, FILE_BYTES);
    String hash = Hashes.sha256(fbx);
    try {
      Path folder = Files.createTempDirectory("kickturn-fbx");
      try {
        Path glb = folder.resolve("out");
        byte[] known = CONVERTED.getOrDefault(hash, new SoftReference<>(null)).get();
        if (known == null) {
          Files.write(folder.resolve("in"), fbx);
          convert(folder, notes);
          CONVERTED.put(
              hash,
              new SoftReference<>(InputFiles.read(notes.name() + ", as glTF", glb, FILE_BYTES)));
        } else {
          Files.write(glb, known);
        }
        return reader.apply(glb);
      } finally {
        FileTrees.delete(folder);
      }
    } catch (IOException e) {
      throw notes.fault("the reader of FBX cannot be run: " + FileErrors.describe(e));
    }
  }

  private void convert(Path folder, Notes notes) throws IOException {
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
        throw notes.fault(
            "it was not read within "
                + Text.seconds(limit.toMillis() / 1000.0)
                + ". Export it again, without its meshes.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The import was interrupted");
    } finally {
      process.destroyForcibly().onExit().join();
    }
    if (Files.exists(folder.resolve("refused"))) {
      throw notes.fault("it cannot be read as FBX: " + firstLine(folder.resolve("refused"), ""));
    }
    if (process.exitValue() != 0) {
      String exception = firstLine(log, "Exception in thread");
      throw notes.fault(
          exception.contains("UnsatisfiedLinkError")
              ? "FBX cannot be read on this kind of computer; export glTF from Blender. "
                  + exception
              : "the reader of FBX crashed on it, so it is probably damaged. Export it again, or as glTF.");
    }
  }

  private List<String> command() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:-CreateCoredumpOnCrash",
        "--enable-native-access=ALL-UNNAMED",
        "-cp",
        classPath.get().stream()
            .map(it -> it.toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator)),
        program);
  }

  private static String firstLine(Path file, String start) throws IOException {
    return TextFiles.decode(Files.readAllBytes(file))
        .lines()
        .filter(it -> it.startsWith(start))
        .findFirst()
        .map(it -> Text.cut(it.replaceAll("\\p{Cc}", " ").strip(), LONGEST_REASON))
        .orElse("");
  }
}
