package dev.kickturn.preview.internal;

import dev.kickturn.host.Host;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.slices.ConsoleSlice;
import dev.kickturn.host.internal.slices.InputSlice;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.skater.Skater;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One moment of the game for the live page, which gets it as JSON.
 *
 * @param pose one frame's numbers, in the order of {@link PoseStream}
 * @param notes all that happened since the frame before
 */
public record LiveFrame(
    double time,
    Clock clock,
    Rider skater,
    @Nullable Clip clip,
    List<String> layers,
    List<Double> pose,
    List<Take.Note> notes,
    List<InputSlice.Bound> keys,
    List<ConsoleSlice.Listed> commands) {

  /** How the game's time passes. At a pace of 1 it keeps up with real time. */
  public record Clock(boolean paused, double pace) {}

  /** The speed is in metres a second over the ground. */
  record Rider(
      String state, @Nullable String trick, double speed, String stance, boolean switched) {}

  /** The kind is {@code replacement} or {@code played}. */
  record Clip(String name, String kind, double time, double weight) {}

  /** The last of some updates, which must be the simulation's latest, with the notes of all. */
  public static LiveFrame of(Simulation simulation, List<Update> updates, Clock clock) {
    Host host = simulation.host();
    Update last = updates.get(updates.size() - 1);
    Drawn drawn = last.drawn().orElse(null);
    Notes notes = new Notes();
    for (Update update : updates) {
      update.happenings().forEach(happening -> notes.add(update.time(), happening));
    }
    return new LiveFrame(
        Notes.round(last.time()),
        clock,
        riderOf(simulation.skater(), last),
        drawn == null ? null : clipOf(drawn),
        last.layers().stream().map(DrawnLayer::label).toList(),
        PoseStream.numbers(drawn, host),
        notes.kept(),
        host.driver(InputSlice.class).bound(),
        host.driver(ConsoleSlice.class).listed());
  }

  private static Rider riderOf(Skater skater, Update update) {
    return new Rider(
        lower(update.state()),
        update.trick().orElse(null),
        Notes.round(Math.hypot(skater.velocity().x(), skater.velocity().z())),
        lower(skater.stance()),
        skater.switched());
  }

  private static Clip clipOf(Drawn drawn) {
    String kind = drawn.replacesTrick() ? "replacement" : "played";
    return new Clip(drawn.clip(), kind, Notes.round(drawn.clipTime()), Notes.round(drawn.weight()));
  }

  private static String lower(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
