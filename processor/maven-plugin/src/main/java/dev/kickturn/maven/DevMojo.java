package dev.kickturn.maven;

import dev.kickturn.dev.internal.DevServer;
import dev.kickturn.dev.internal.PluginCopy;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.Maven;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Serves a page on which to play the plugin, and builds and reloads it whenever a file is saved.
 */
@Mojo(name = "dev", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
public final class DevMojo extends ScenarioMojo {
  /** The page's port; 0 for any that is free. */
  @Parameter(property = "kickturn.port", defaultValue = "" + DevServer.DEFAULT_PORT)
  private int port;

  /** The game's Mods folder, in which to install each good build. */
  @Parameter(property = "kickturn.mods")
  private @Nullable File mods;

  private final Maven maven;

  @Inject
  DevMojo(Maven maven) {
    this.maven = maven;
  }

  @Override
  void run() throws IOException, MojoFailureException {
    runForPlugin(); // Nothing is compiled yet, so nothing tells a library from a plugin.
  }

  /**
   * The goal ends each rebuild too, where it only hands over the module as it is configured now.
   */
  @Override
  void runForPlugin() throws IOException, MojoFailureException {
    if (Rebuild.handOver(session, this)) {
      return;
    }
    String goal = plugin.getId() + ":dev";
    Installer installer = mods == null ? null : new Installer(modsFolder(mods, "dev"), getLog());
    LiveProject live =
        new LiveProject(new Rebuild(maven, session, goal), this, engine(), installer);
    new DevServer(live, port, this::print).runUntilStopped();
  }

  /** What a change of makes the clips differ, as far as is known without baking them. */
  List<Path> clipInputs() {
    return List.of(clipsFolder(), rigFile());
  }

  List<Path> otherInputs() {
    return List.of(assetsFolder(), dataFolder());
  }

  /** The compiled plugin with its libraries, as its jar would have them. */
  PluginCopy classes() throws MojoFailureException {
    try (PluginFiles classes = PluginFiles.open(classesFolder())) {
      requireWhole(classes);
      Map<String, byte[]> files = classes.readAll();
      new Libraries(project).addTo(files);
      return new PluginCopy(classes.manifest().identity().id(), true, files);
    }
  }

  private void print(String line) {
    if (line.matches("(?s)error: [^\\n]+\\.(java|kt):\\d+: .*")) {
      getLog().debug(line); // The compiler has printed it.
    } else if (line.startsWith("error: ")) {
      getLog().error(line.substring("error: ".length()));
    } else if (line.startsWith("warning: ")) {
      getLog().warn(line.substring("warning: ".length()));
    } else {
      getLog().info(line);
    }
  }
}
