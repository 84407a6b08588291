package dev.kickturn.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.OutputFiles;
import dev.kickturn.formats.manifest.Manifest;
import dev.kickturn.formats.pack.PluginFiles;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.MavenInvocationException;

/** An author's project in a folder of its own. It starts as the plugin in the README. */
final class Project {
  static final String SOURCE = "src/main/java/com/example/Stylish.java";
  static final String JAR = "target/stylish-1.0.0.jar";
  static final String ZIP = "target/Example-stylish-1.0.0.zip";

  private static final Path SAMPLE_CLIP =
      Checkout.ROOT.resolve("sample-plugins/trick-pack/src/main/clips/backside_360.fas");

  /** Third-party artifacts come from the user's repository if it has them, to save downloads. */
  private static final String SETTINGS =
      """
      <settings><profiles><profile>
        <activation><activeByDefault>true</activeByDefault></activation>
        <repositories><repository>%1$s</repository></repositories>
        <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
      </profile></profiles></settings>
      """
          .formatted(
              "<id>user</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
                  .formatted(Path.of(System.getProperty("user.repository")).toUri()));

  private final Path root;
  private String javaOptions = "";

  Project(Path parent) throws IOException {
    root = parent.resolve("my plugin");
    write("pom.xml", Checkout.example("docs/maven.md", "<parent>"));
    write(SOURCE, "package com.example;\n\n" + Checkout.example("README.md", "class Stylish"));
    for (String name : List.of("kickflip", "big_kickflip", "wave")) {
      addClip(name + ".fas");
    }
  }

  Path path(String relative) {
    return root.resolve(relative);
  }

  void write(String relative, String text) {
    OutputFiles.writeIfChanged(path(relative), text.getBytes(UTF_8));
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
    OutputFiles.writeIfChanged(path("src/main/clips/" + name), Files.readAllBytes(SAMPLE_CLIP));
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

  Result maven(String... arguments) throws MavenInvocationException {
    write("settings.xml", SETTINGS);
    StringWriter output = new StringWriter();
    InvocationRequest request =
        new DefaultInvocationRequest()
            .setBaseDirectory(root.toFile())
            .setMavenHome(new File(System.getProperty("maven.home")))
            .setLocalRepositoryDirectory(new File(System.getProperty("staged.repository")))
            .setGlobalSettingsFile(path("settings.xml").toFile())
            .setMavenOpts("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC " + javaOptions)
            .setBatchMode(true)
            .setNoTransferProgress(true)
            .addArgs(List.of(arguments))
            .setOutputHandler(line -> output.write(line + "\n"))
            .setErrorHandler(line -> output.write(line + "\n"));
    return new Result(new DefaultInvoker().execute(request).getExitCode(), output.toString());
  }

  Result kickturn(String... arguments) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-jar", Checkout.COMMAND_LINE.toString()));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), output);
  }
}
