package dev.kickturn.maven;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.scenario.Scenario;
import dev.kickturn.preview.internal.Preview;
import dev.kickturn.preview.internal.RunRecorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Writes a web page that plays the packaged plugin's clips and scenarios. Judging the scenarios is
 * left to their own goal: the page is most useful when one of them fails.
 */
@Mojo(name = "preview", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
public final class PreviewMojo extends ScenarioMojo {
  /** Writes no page. */
  @Parameter(property = "kickturn.preview.skip")
  private boolean skip;

  /** Leaves the scenarios out of the page, so that none of the plugin's code runs. */
  @Parameter(property = "kickturn.scenarios.skip")
  private boolean skipScenarios;

  @Override
  void runForPlugin() throws IOException, MojoFailureException {
    Path page = workFolder().resolve("preview.html");
    if (skip) {
      Files.deleteIfExists(page); // It would show an earlier build.
      return;
    }
    List<RunRecorder> runs = skipScenarios ? List.of() : playScenarios();
    Preview.ofPlugins(List.of(builtZip()), runs).write(page);
    getLog().info("Open the preview in a browser: " + page);
  }

  /** On the JVM, which needs no Node, and only as many updates as keep every build quick. */
  private List<RunRecorder> playScenarios() throws IOException, MojoFailureException {
    List<PluginSource> jar = List.of(PluginSource.of(builtJar()));
    List<RunRecorder> runs = new ArrayList<>();
    double room = RunRecorder.MOST_POSES;
    for (Path file : scenarioFiles()) {
      try {
        Scenario scenario = Scenario.read(file);
        double updates = scenario.seconds() * scenario.rate();
        if (updates > room) {
          getLog().info("The preview has no room for " + file + "; `run --report` shows any run.");
          continue;
        }
        room -= updates;
        RunRecorder recorder = new RunRecorder(file);
        scenario.play(jar, recorder);
        runs.add(recorder);
      } catch (InvalidInputException e) {
        getLog().warn("The preview leaves a scenario out. " + e.getMessage());
      }
    }
    return runs;
  }
}
