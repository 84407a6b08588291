package dev.kickturn.maven;

import dev.kickturn.host.PluginSource;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Plays each of the plugin's scenarios against its package, and fails on an uncaught error. */
@Mojo(name = "scenarios", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class ScenariosMojo extends ScenarioMojo {
  /** Leaves the scenarios out. */
  @Parameter(property = "kickturn.scenarios.skip")
  private boolean skip;

  @Override
  void run() throws IOException, MojoFailureException {
    if (skip) {
      getLog().info("Scenarios are skipped.");
      return;
    }
    File jar = project.getArtifact().getFile();
    if (jar == null) {
      throw new MojoFailureException(
          "There is no jar yet. Run `mvn verify`, or `mvn kickturn:run`.");
    }
    for (Path scenario : scenarioFiles()) {
      play(scenario, PluginSource.of(jar.toPath()));
    }
  }
}
