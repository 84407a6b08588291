package dev.kickturn.host.internal.run;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.Host;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.report.TimeTable;
import dev.kickturn.host.internal.report.TraceWriter;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Summary;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.scenario.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A run from files to files, as the command line and Maven offer it.
 *
 * @param summary for a person to read, and the same for every run
 * @param failed whether a plugin left an error uncaught or was stopped
 * @param times a table of estimated times for each plugin on Luau
 * @param slow a warning for each of the game's time limits that a plugin is near or over
 */
public record ScenarioRun(
    List<String> summary, boolean failed, List<String> times, List<String> slow) {
  /** Whether it failed, or was slow where that counts as a failure. */
  public boolean fails(boolean ifSlow) {
    return failed || (ifSlow && !slow.isEmpty());
  }

  /** The summary with the times, and still with the totals last. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(summary);
    lines.addAll(lines.size() - 1, times);
    return lines;
  }

  /**
   * Plays a scenario file against plugins.
   *
   * @param trace where to write the trace, if anywhere
   * @throws InvalidInputException if a file is at fault; an earlier trace is then left as it was
   */
  public static ScenarioRun play(
      Path scenarioFile, List<PluginSource> plugins, @Nullable Path trace) {
    return play(scenarioFile, plugins, trace, update -> {});
  }

  /** As {@link #play(Path, List, Path)}, and shows the run to an observer too. */
  public static ScenarioRun play(
      Path scenarioFile,
      List<PluginSource> plugins,
      @Nullable Path trace,
      Scenario.Observer observer) {
    Scenario scenario = Scenario.read(scenarioFile);
    Summary summary;
    if (trace == null) {
      summary = scenario.play(plugins, observer);
    } else {
      refuseToOverwrite(scenarioFile, trace);
      plugins.forEach(plugin -> refuseToOverwrite(plugin.location(), trace));
      summary = playInto(trace, scenario, plugins, observer);
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s: %s at %s updates a second"
            .formatted(
                scenarioFile.getFileName(),
                Text.seconds(scenario.seconds()),
                Text.number(scenario.rate())));
    lines.addAll(summary.lines());
    List<String> times = new ArrayList<>();
    List<String> slow = new ArrayList<>();
    summary.times().forEach((id, it) -> times.addAll(TimeTable.lines(id, it)));
    summary.times().forEach((id, it) -> slow.addAll(TimeTable.warnings(id, it)));
    return new ScenarioRun(lines, summary.failed(), times, slow);
  }

  private static Summary playInto(
      Path trace, Scenario scenario, List<PluginSource> plugins, Scenario.Observer observer) {
    List<Summary> result = new ArrayList<>();
    OutputFiles.write(
        trace,
        out -> {
          try (TraceWriter writer = new TraceWriter(out)) {
            result.add(scenario.play(plugins, new Tracing(writer, observer)));
          } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
          }
        });
    return result.get(0);
  }

  private record Tracing(TraceWriter writer, Scenario.Observer next) implements Scenario.Observer {
    @Override
    public void begin(Scenario scenario, Host host, List<String> plugins) {
      next.begin(scenario, host, plugins);
    }

    @Override
    public void accept(Update update) {
      try {
        writer.write(update);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      next.accept(update);
    }

    @Override
    public void end(List<Happening> happenings) {
      next.end(happenings);
    }
  }

  private static void refuseToOverwrite(Path input, Path output) {
    try {
      if (Files.exists(input) && Files.exists(output) && Files.isSameFile(input, output)) {
        throw new InvalidInputException(output.toString(), "the trace would overwrite this input");
      }
    } catch (IOException e) {
      throw FileErrors.unreadable(output.toString(), e);
    }
  }
}
