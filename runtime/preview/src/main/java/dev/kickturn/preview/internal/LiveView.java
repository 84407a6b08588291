package dev.kickturn.preview.internal;

import static java.util.Objects.requireNonNull;

import dev.kickturn.Stance;
import dev.kickturn.host.Host;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.slices.CameraSlice;
import dev.kickturn.host.internal.slices.ConsoleSlice;
import dev.kickturn.host.internal.slices.DevicesSlice;
import dev.kickturn.host.internal.slices.InputSlice;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.skater.Skater;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows one run for the live page, and describes its latest moment in named parts. */
public final class LiveView {
  private final Simulation simulation;
  private final double clockAtStart;
  private final Lanes lanes = new Lanes();
  private @Nullable Update last;

  /** The speed is in metres a second over the ground. */
  record Rider(String doing, double speed, Stance stance, boolean switched) {}

  /** The kind is {@code replacement} or {@code played}. */
  record Clip(String name, String kind, double time, double weight) {}

  /** The pose is one frame's numbers, in the order of {@link PoseStream}. */
  record Moment(double time, List<Double> pose, @Nullable Clip clip, List<String> layers) {}

  /** What the plugins listen to. */
  record Inputs(
      List<InputSlice.Bound> keys,
      List<ConsoleSlice.Listed> commands,
      boolean offersCamera,
      boolean readsMouse,
      List<Double> cursor) {}

  public LiveView(Simulation simulation, double clockAtStart) {
    this.simulation = simulation;
    this.clockAtStart = clockAtStart;
  }

  /** Takes the next updates, and gives their events for the page's list. */
  public List<?> follow(List<Update> updates) {
    Notes notes = new Notes();
    for (Update update : updates) {
      lanes.follow(update, notes);
      last = update;
    }
    return notes.kept().stream()
        .map(
            it ->
                new Take.Note(
                    Notes.round(clockAtStart + it.time()), it.kind(), it.who(), it.text()))
        .toList();
  }

  /** After at least one update. */
  public Map<String, Object> parts() {
    Update update = requireNonNull(last);
    Host host = simulation.host();
    Skater skater = simulation.skater();
    Drawn drawn = update.drawn().orElse(null);
    DevicesSlice devices = host.driver(DevicesSlice.class);
    Map<String, Object> parts = Sights.of(host);
    parts.put(
        "moment",
        new Moment(
            Notes.round(clockAtStart + update.time()),
            PoseStream.numbers(drawn, host),
            drawn == null ? null : clipOf(drawn),
            update.layers().stream().map(DrawnLayer::label).toList()));
    parts.put(
        "skater",
        new Rider(
            lanes.doing(),
            Notes.round(Math.hypot(skater.velocity().x(), skater.velocity().z())),
            skater.stance(),
            skater.switched()));
    parts.put(
        "inputs",
        new Inputs(
            host.driver(InputSlice.class).bound(),
            host.driver(ConsoleSlice.class).listed(),
            host.driver(CameraSlice.class).isOffered(),
            devices.isMouseRead(),
            devices.cursorPlace()));
    return parts;
  }

  private static Clip clipOf(Drawn drawn) {
    String kind = drawn.replacesTrick() ? "replacement" : "played";
    return new Clip(drawn.clip(), kind, Notes.round(drawn.clipTime()), Notes.round(drawn.weight()));
  }
}
