package dev.kickturn.maven;

import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.run.ScenarioRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Plays each of the plugin's scenarios against its package, and fails on an uncaught error. */
@Mojo(name = "scenarios", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class ScenariosMojo extends ScenarioMojo {
  private static final String COMPARE = "kickturn.compare";

  /** Leaves the scenarios out. */
  @Parameter(property = "kickturn.scenarios.skip")
  private boolean skip;

  /** Plays each scenario on both engines, and fails if the traces differ. */
  @Parameter(property = COMPARE)
  private boolean compare;

  /** Leaves the comparison out, since it is a test and needs Node. */
  @Parameter(property = "skipTests")
  private boolean skipTests;

  /** As skipTests. */
  @Parameter(property = "maven.test.skip")
  private boolean skipTestBuild;

  @Override
  void runForPlugin() throws IOException, MojoFailureException {
    if (skip) {
      getLog().info("Scenarios are skipped.");
      return;
    }
    if (project.getProperties().containsKey(COMPARE)) {
      getLog().warn(COMPARE + " in a POM does not reach the tests. Put it in .mvn/maven.config.");
    }
    Engine engine = engine();
    PluginSource jar = PluginSource.of(builtJar());
    for (Path scenario : scenarioFiles()) {
      if (compare && !skipTests && !skipTestBuild) {
        playOnBoth(scenario, jar);
      } else {
        play(scenario, engine == Engine.JVM ? jar : PluginSource.of(builtZip()));
      }
    }
  }

  private void playOnBoth(Path scenario, PluginSource jar)
      throws IOException, MojoFailureException {
    Path onJvm = play(scenario, jar);
    Path onLuau = trace("traces-luau", scenario);
    ScenarioRun run = ScenarioRun.play(scenario, List.of(PluginSource.of(builtZip())), onLuau);
    Optional<String> difference = Traces.difference(onJvm, onLuau);
    if (difference.isPresent() || run.failed()) {
      getLog().info("On Luau:");
      run.summary().forEach(getLog()::info);
      throw new MojoFailureException(
          name(scenario)
              + " plays differently on Luau, "
              + difference.orElse("where the plugin fails; the timeline above says where."));
    }
    getLog().info(name(scenario) + " gives the same trace on Luau.");
    run.times().forEach(getLog()::info);
    checkTimes(scenario, run);
  }
}
