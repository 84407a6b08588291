package dev.kickturn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.luau.internal.LuauExport;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.tools.ToolProvider;

/** The plugins that are measured. Their sources are resources, and are built as an author's are. */
final class Subject {
  private static final String PACKAGE = "com.example";
  private static final Path KOTLIN = Path.of("runtime", "benchmarks", "target", "kotlin");

  private Subject() {}

  static String text(String resource) throws IOException {
    try (InputStream in = Subject.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in, resource).readAllBytes(), UTF_8);
    }
  }

  /** Compiles a plugin of one class, with these clips, and returns its Luau. */
  static String export(Path scratch, String name, String... clips) throws IOException {
    Path root = scratch.resolve(name);
    Path classes = Files.createDirectories(root.resolve("classes"));
    Path source =
        Files.writeString(root.resolve(root.getFileName() + ".java"), text(name + ".java"));
    List<Path> classPath =
        List.of(classes, KOTLIN.resolve("classes"), KOTLIN.resolve("kotlin-stdlib.jar"));
    Motion still = Motion.builder().add(0, new Pose(SkaterRig.HIPS + 1)).build();
    for (String clip : clips) {
      OutputFiles.writeIfChanged(
          root.resolve("clips").resolve(clip),
          FasWriter.write(FasContent.of(still).withMarks(0, 0)));
    }
    String[] arguments = {
      "-d",
      classes.toString(),
      "-g",
      "-encoding",
      "UTF-8",
      "-classpath",
      System.getProperty("java.class.path") + File.pathSeparator + KOTLIN.resolve("classes"),
      "-processorpath",
      System.getProperty("java.class.path"),
      "-Akickturn.package=" + PACKAGE,
      "-Akickturn.clips=" + Files.createDirectories(root.resolve("clips")),
      source.toString()
    };
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
      throw new IllegalStateException(name + " does not compile");
    }
    return LuauExport.compile(classPath, PACKAGE + ".KickturnEntry").source();
  }
}
