package dev.kickturn.processor;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipsSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** A plugin in the package {@code com.example}, compiled in memory with every lint switched on. */
final class Project {
  private final Path clips;
  private String lints = "-Xlint:all,-path,-classfile";
  private final List<JavaFileObject> sources = new ArrayList<>();
  private final Map<String, String> options = new LinkedHashMap<>();
  private final List<Processor> processors =
      new ArrayList<>(List.of(new KickturnProcessor(), new OwnAnnotationsClaim()));

  Project(Path dir) {
    clips = dir.resolve("clips");
    option("package", "com.example");
    option("clips", clips.toString());
    option("clips.label", "src/main/clips");
  }

  /** The package and import go on the first line, so a body's lines keep their numbers. */
  static String unit(String qualifiedName, String body) {
    int dot = qualifiedName.lastIndexOf('.');
    String start = dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ";
    return start + "import dev.kickturn.*; " + body;
  }

  Project source(String simpleName, String body) {
    return sourceIn("com.example." + simpleName, body);
  }

  Project sourceIn(String qualifiedName, String body) {
    return file(qualifiedName, unit(qualifiedName, body));
  }

  /** Adds a whole file, with its own package and imports. */
  Project file(String qualifiedName, String text) {
    sources.add(JavaFileObjects.forSourceString(qualifiedName, text));
    return this;
  }

  /** Adds the least that makes a plugin. */
  Project withHandler() {
    return source("Main", "class Main { @OnLoad void load() {} }");
  }

  Project clip(String name) {
    return clip(name, TestClips.trick());
  }

  Project clip(String name, byte[] content) {
    TestClips.write(clips, name, content);
    return this;
  }

  /** Generates {@code Clips} before the compiler runs, as the Maven goal does. */
  Project staged() {
    String text = ClipsSource.of("com.example", ClipFolder.scan(clips), "stamp").text();
    sources.add(JavaFileObjects.forSourceString("com.example.Clips", text));
    return this;
  }

  Project option(String key, String value) {
    options.put(key, value);
    return this;
  }

  Project withoutOptions() {
    options.clear();
    return this;
  }

  Project withoutLint(String name) {
    lints += ",-" + name;
    return this;
  }

  Project beside(Processor other) {
    processors.add(other);
    return this;
  }

  Result compile() {
    List<String> arguments = new ArrayList<>(List.of(lints));
    arguments.add("-Xdoclint:all,-missing");
    options.forEach((key, value) -> arguments.add("-Akickturn." + key + "=" + value));
    return new Result(
        Compiler.javac().withProcessors(processors).withOptions(arguments).compile(sources));
  }
}
