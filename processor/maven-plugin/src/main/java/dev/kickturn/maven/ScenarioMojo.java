package dev.kickturn.maven;

import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.run.ScenarioRun;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What the goals that play scenarios share. Each run leaves a trace in target/kickturn/traces. */
abstract class ScenarioMojo extends ModMojo {
  /** A YAML file with no hidden part in its path. */
  private static final Pattern SCENARIO = Pattern.compile("(?i)(?!(.*/)?\\.).*\\.ya?ml");

  /** The folder of the plugin's scenarios, which may have subfolders. */
  @Parameter(
      property = "kickturn.scenarios",
      defaultValue = "${project.basedir}/src/test/scenarios")
  private File scenarios;

  /**
   * What runs the plugin: jvm for its classes, or luau for what the game loads, which needs Node.
   */
  @Parameter(property = "kickturn.engine", defaultValue = "jvm")
  private String engine;

  /** Fails a run on Luau that is near or over one of the game's time limits. */
  @Parameter(property = "kickturn.failIfSlow")
  private boolean failIfSlow;

  final Engine engine() throws MojoFailureException {
    return Engine.named(engine);
  }

  final Path scenariosFolder() {
    return scenarios.toPath();
  }

  final List<Path> scenarioFiles() throws IOException {
    if (!scenarios.isDirectory()) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(scenarios.toPath(), FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> Files.isRegularFile(file) && SCENARIO.matcher(name(file)).matches())
          .sorted(Comparator.comparing(this::name))
          .toList();
    }
  }

  /** Returns the trace. */
  final Path play(Path scenario, PluginSource plugin) throws MojoFailureException {
    Path trace = trace("traces", scenario);
    ScenarioRun run = ScenarioRun.play(scenario, List.of(plugin), trace);
    run.lines().forEach(getLog()::info);
    if (run.failed()) {
      throw new MojoFailureException(
          "The plugin failed in " + name(scenario) + "; the timeline above says where.");
    }
    checkTimes(scenario, run);
    return trace;
  }

  /** For a run that has not failed otherwise. */
  final void checkTimes(Path scenario, ScenarioRun run) throws MojoFailureException {
    if (run.fails(failIfSlow)) {
      throw new MojoFailureException("In " + name(scenario) + ", " + String.join(" ", run.slow()));
    }
    run.slow().forEach(getLog()::warn);
  }

  final Path trace(String folder, Path scenario) {
    return workFolder()
        .resolve(folder)
        .resolve(name(scenario).replaceFirst("\\.\\w+$", "") + ".jsonl");
  }

  final Path builtJar() throws MojoFailureException {
    return built(project.getArtifact().getFile());
  }

  final Path builtZip() throws MojoFailureException {
    return built(
        project.getAttachedArtifacts().stream()
            .filter(it -> it.getType().equals(PackageMojo.ZIP_TYPE) && !it.hasClassifier())
            .map(Artifact::getFile)
            .findFirst()
            .orElse(null));
  }

  private static Path built(@Nullable File file) throws MojoFailureException {
    if (file == null) {
      throw new MojoFailureException(
          "The plugin is not packaged yet. Run `mvn verify`, or `mvn kickturn:run`.");
    }
    return file.toPath();
  }

  /** Its path in the folder of scenarios, spelled alike on every system; or else its name. */
  final String name(Path scenario) {
    Path root = scenarios.toPath();
    Path shown = scenario.startsWith(root) ? root.relativize(scenario) : scenario.getFileName();
    return String.valueOf(shown).replace(File.separatorChar, '/');
  }
}
