package dev.kickturn.preview.internal;

import static java.util.Objects.requireNonNull;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.Host;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.report.Usage;
import dev.kickturn.host.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches one run and keeps what the host drew in it, for {@link Preview#ofPlugins}. */
public final class RunRecorder implements Scenario.Observer {
  /** Twenty minutes at 60 a second. A longer run keeps evenly spaced poses. */
  public static final int MOST_POSES = 72_000;

  private final Path scenarioFile;
  private final PoseStream poses = new PoseStream();
  private final Notes notes = new Notes();
  private final Lanes lanes = new Lanes();
  private final SightStream sights = new SightStream();
  private @Nullable Run run;
  private long stride = 1;
  private long updates;

  private record Run(Scenario scenario, Host host, List<String> plugins) {}

  public RunRecorder(Path scenarioFile) {
    this.scenarioFile = scenarioFile;
  }

  @Override
  public void begin(Scenario scenario, Host host, List<String> plugins) {
    run = new Run(scenario, host, plugins);
    stride = Math.max(1, (long) Math.ceil(scenario.seconds() * scenario.rate() / MOST_POSES));
  }

  @Override
  public void accept(Update update) {
    lanes.follow(update, notes);
    if (updates++ % stride == 0) {
      Drawn drawn = update.drawn().orElse(null);
      Host host = run().host();
      sights.add(poses.frames(), host);
      poses.add(
          drawn == null ? 0 : drawn.clipTime(),
          drawn == null ? 0 : drawn.weight(),
          host.pose(),
          host.board());
    }
  }

  @Override
  public void end(List<Happening> happenings) {
    double seconds = run().scenario().seconds();
    lanes.end(seconds);
    happenings.forEach(happening -> notes.add(seconds, happening));
  }

  Usage usageOf(int plugin) {
    return run().host().usage(run().plugins().get(plugin));
  }

  Take take() {
    Scenario scenario = run().scenario();
    List<String> remarks = new ArrayList<>();
    if (stride > 1) {
      remarks.add(
          "The run is long, so the pose and weight are those of one update in " + stride + ".");
    }
    sights
        .fullAt()
        .ifPresent(
            pose ->
                remarks.add(
                    "The page has no room for what is drawn over the game from %s on, so that stands still."
                        .formatted(Text.seconds(pose * stride / scenario.rate()))));
    notes.leftOut().ifPresent(remarks::add);
    lanes.leftOut().ifPresent(remarks::add);
    List<List<String>> facts =
        List.of(
            List.of("Length", Text.seconds(scenario.seconds())),
            List.of("Updates", Text.number(scenario.rate()) + " a second"),
            List.of("Refusals", String.valueOf(notes.count("refusal"))),
            List.of("Errors", String.valueOf(notes.count("error"))));
    return new Take(
        "run",
        Preview.nameOf(scenarioFile),
        null,
        scenario.seconds(),
        stride / scenario.rate(),
        poses.frames(),
        poses.encode(),
        List.of(),
        false,
        sights.encode(),
        lanes.spans(),
        notes.kept(),
        facts,
        remarks);
  }

  private Run run() {
    return requireNonNull(run, "The run has not been played");
  }
}
