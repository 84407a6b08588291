package dev.kickturn.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.shared.invoker.MavenInvocationException;

/** An author's project in a folder of its own. */
final class Project {
  static final String SOURCE = "src/main/java/com/example/Stylish.java";
  static final String JAR = "target/stylish-1.0.0.jar";
  static final String ZIP = "target/Example-stylish-1.0.0.zip";

  private static final byte[] SAMPLE_CLIP =
      new RecipeBaker(Checkout.ROOT)
          .bake(
              Checkout.ROOT.resolve(
                  "sdk/archetype/src/main/resources/archetype-resources/src/main/clips/spin.clip.yaml"));

  private final Path root;
  private Path jdk = Maven.THIS_JDK;
  private String javaOptions = "";

  /** The plugin in the README. */
  Project(Path parent) throws IOException {
    this(parent, "my plugin");
    write("pom.xml", Checkout.example("docs/maven.md", "<parent>"));
    write(SOURCE, "package com.example;\n\n" + Checkout.example("README.md", "class Stylish"));
    for (String name : List.of("kickflip", "big_kickflip", "wave")) {
      addClip(name + ".fas");
    }
  }

  private Project(Path parent, String name) {
    root = parent.resolve(name);
  }

  /** What the tutorial's command makes, given these further arguments. */
  static Project generated(Path parent, String... more)
      throws IOException, MavenInvocationException {
    Path folder = Files.createDirectories(parent.resolve("my plugins"));
    String command = Checkout.example("docs/tutorial.md", "archetype:generate");
    List<String> words = List.of(command.strip().replace("\"", "").split(" "));
    List<String> arguments = new ArrayList<>(words.subList(1, words.size()));
    arguments.addAll(List.of(more));
    Maven.run(folder, Maven.THIS_JDK, "", arguments).succeeds();
    return new Project(folder, "stylish");
  }

  static Project copyOf(Path original, Path parent) throws IOException {
    Project project = new Project(parent, "my plugin");
    try (Stream<Path> files = Files.walk(original)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        OutputFiles.writeIfChanged(
            project.path(original.relativize(file).toString()), Files.readAllBytes(file));
      }
    }
    return project;
  }

  Path path(String relative) {
    return root.resolve(relative);
  }

  void write(String relative, String text) {
    OutputFiles.writeIfChanged(path(relative), text.getBytes(UTF_8));
  }

  /** Writes the files of a how-to page. */
  void follow(String howTo) throws IOException {
    Checkout.filesOf(howTo).forEach(this::write);
  }

  /** The folder around this project's. */
  Project parent() {
    return new Project(root.getParent(), "");
  }

  void edit(String relative, String from, String to) throws IOException {
    String text = Files.readString(path(relative));
    if (!text.contains(from)) {
      throw new AssertionError(relative + " has no " + from);
    }
    write(relative, text.replace(from, to));
  }

  /** One second long, with takeoff at 0.1 and landing at 0.8. */
  void addClip(String name) throws IOException {
    OutputFiles.writeIfChanged(path("src/main/clips/" + name), SAMPLE_CLIP);
  }

  Set<String> filesIn(String archive) {
    try (PluginFiles files = PluginFiles.open(path(archive))) {
      return files.paths();
    }
  }

  Manifest manifestOf(String archive) {
    try (PluginFiles files = PluginFiles.open(path(archive))) {
      return files.manifest();
    }
  }

  /** For the JVM that runs Maven. */
  void javaOptions(String options) {
    javaOptions = options;
  }

  void buildOn(Path jdk) {
    this.jdk = jdk;
  }

  Result maven(String... arguments) throws MavenInvocationException {
    return Maven.run(root, jdk, javaOptions, List.of(arguments));
  }

  Result kickturn(String... arguments) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, Maven.QUICK_START, "-jar", Checkout.COMMAND_LINE.toString()));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), output);
  }
}
