package dev.kickturn.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.code.ApiClassLoader;
import dev.kickturn.host.internal.run.Tour;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the plugin, plays a scenario against it and prints what happened. By default it plays
 * all of the plugin's scenarios or, if there are none, each of its tricks and keys.
 */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class RunMojo extends ScenarioMojo {
  /** The one scenario to play. */
  @Parameter(property = "kickturn.scenario")
  private @Nullable File scenario;

  @Override
  void runForPlugin() throws IOException, MojoFailureException {
    requireProcessorOutput();
    List<Path> chosen = scenario != null ? List.of(scenario.toPath()) : scenarioFiles();
    List<Path> scenarios = chosen.isEmpty() ? List.of(writeTour()) : chosen;
    if (engine() == Engine.JVM) {
      playOnJvm(scenarios);
    } else {
      for (Path file : scenarios) {
        play(file, PluginSource.of(modFolder(mod())));
      }
    }
  }

  private void playOnJvm(List<Path> scenarios) throws IOException, MojoFailureException {
    List<URL> libraries = new ArrayList<>();
    for (Path library : new Libraries(project).paths()) {
      libraries.add(library.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(libraries.toArray(URL[]::new), new ApiClassLoader())) {
      for (Path file : scenarios) {
        play(file, PluginSource.classes(classesFolder(), loader));
      }
    }
  }

  private Path writeTour() {
    Path tour = workFolder().resolve("tour.yaml");
    try (PluginFiles files = PluginFiles.open(classesFolder())) {
      OutputFiles.writeIfChanged(tour, Tour.of(files.manifest()).getBytes(UTF_8));
    }
    getLog().info("The plugin has no scenario, so here is one of its tricks and keys: " + tour);
    return tour;
  }
}
