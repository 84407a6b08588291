package dev.kickturn.cli;

import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.run.ScenarioRun;
import dev.kickturn.preview.internal.Preview;
import dev.kickturn.preview.internal.RunRecorder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = {
      "Plays a scenario against plugins and prints what happened.",
      "A plugin that leaves an error uncaught or is stopped is at fault; a refused call is not."
    })
final class RunCommand extends Subcommand {
  private static final String START_OF_A_TRACE = "{\"t\":";

  @Parameters(
      arity = "1..*",
      paramLabel = "PLUGIN",
      description = {
        "A zip or mod folder, which runs on the Luau VM and needs Node.js 20 or newer.",
        "Or a jar, which runs with your rights, so give only one that you trust."
      })
  private List<Path> plugins = new ArrayList<>();

  @Option(
      names = "--scenario",
      required = true,
      paramLabel = "FILE",
      description = "What the skater and the player do, in YAML.")
  private Path scenario;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Write a line of JSON for each update here.")
  private @Nullable Path trace;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Write a web page here that plays the run in 3D, also if a plugin fails.")
  private @Nullable Path report;

  @Option(
      names = "--fail-if-slow",
      description = "Fail if a plugin on Luau is near or over one of the game's time limits.")
  private boolean failIfSlow;

  @Override
  public Integer call() {
    checkOutputs();
    List<PluginSource> sources = plugins.stream().map(PluginSource::of).toList();
    ScenarioRun run;
    if (report == null) {
      run = ScenarioRun.play(scenario, sources, trace);
      print(run);
    } else {
      RunRecorder recorder = new RunRecorder(scenario);
      run = ScenarioRun.play(scenario, sources, trace, recorder);
      print(run);
      Preview.ofPlugins(plugins, List.of(recorder)).write(report);
      out().println("Wrote " + report);
    }
    return run.fails(failIfSlow) ? Kickturn.BAD_INPUT : Kickturn.FINE;
  }

  private void print(ScenarioRun run) {
    run.lines().forEach(out()::println);
    run.slow().forEach(it -> out().println((failIfSlow ? "error: " : "warning: ") + it));
  }

  private void checkOutputs() {
    List<Path> files = new ArrayList<>(plugins);
    files.add(scenario);
    if (trace != null) {
      Outputs.check(trace, START_OF_A_TRACE, files);
      files.add(trace);
    }
    if (report != null) {
      Outputs.check(report, Preview.SIGNATURE, files);
    }
  }
}
