package dev.kickturn.preview.internal;

import dev.kickturn.Pop;
import dev.kickturn.SkaterState;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a run's updates into spans: what the skater did, which clip showed, and throwdowns. */
final class Lanes {
  private static final int MOST_SPANS = 50_000;

  private final List<Take.Span> spans = new ArrayList<>();
  private final Lane skater = new Lane("skater");
  private final Lane clip = new Lane("clip");
  private final Lane game = new Lane("game");
  private final List<Lane> layers = new ArrayList<>();
  private SkaterState state = SkaterState.RIDING;
  private @Nullable String trick;
  private Pop pop = Pop.ANY;
  private @Nullable Drawn drawn;
  private long dropped;

  /** A lane, with the span that is open in it. */
  private final class Lane {
    private final String name;
    private @Nullable String kind;
    private String label = "";
    private double start;
    private @Nullable DrawnLayer track;

    Lane(String name) {
      this.name = name;
    }

    void open(double time, String kind, String label) {
      close(time);
      this.kind = kind;
      this.label = label;
      start = time;
    }

    void close(double time) {
      if (kind != null && spans.size() < MOST_SPANS) {
        spans.add(new Take.Span(name, kind, Notes.round(start), Notes.round(time), label));
      } else if (kind != null) {
        dropped++;
      }
      kind = null;
    }
  }

  /** Also notes all that the update has brought. */
  void follow(Update update, Notes notes) {
    followSkater(update, notes);
    followClip(update.time(), update.drawn().orElse(null), notes);
    followLayers(update.time(), update.layers(), notes);
    for (Happening happening : update.happenings()) {
      notes.add(update.time(), happening);
      if (happening instanceof Happenings.PopMeasured measured) {
        pop = measured.pop();
      } else if (happening instanceof Happenings.Throwdown throwdown) {
        game.close(update.time());
        if (throwdown.running()) {
          game.open(update.time(), "throwdown", "throwdown");
        }
      }
    }
    if (state == SkaterState.AIR) {
      skater.label =
          Objects.requireNonNullElse(trick, "jump") + (pop == Pop.ANY ? "" : " · " + lower(pop));
    }
  }

  /** What the skater is doing, such as {@code kickflip · mid}. */
  String doing() {
    return state == SkaterState.RIDING ? "riding" : skater.label;
  }

  void end(double time) {
    List.of(skater, clip, game).forEach(lane -> lane.close(time));
    layers.forEach(lane -> lane.close(time));
  }

  List<Take.Span> spans() {
    return spans;
  }

  Optional<String> leftOut() {
    return dropped == 0
        ? Optional.empty()
        : Optional.of("The lanes have no room for the last " + Text.count(dropped, "bar") + ".");
  }

  /** A jump that loses its name while he is still in the air has given way to another. */
  private void followSkater(Update update, Notes notes) {
    double time = update.time();
    if (update.state() != state || (trick != null && update.trick().isEmpty())) {
      noteChange(time, update.state(), notes);
      state = update.state();
      pop = Pop.ANY;
      if (state == SkaterState.RIDING) {
        skater.close(time);
      } else {
        skater.open(time, lower(state), lower(state));
      }
    }
    trick = update.trick().orElse(null);
  }

  private void noteChange(double time, SkaterState next, Notes notes) {
    String outOf = state == SkaterState.AIR && trick != null ? " from " + trick : "";
    switch (next) {
      case AIR -> notes.add(time, "takeoff", "skater", "takes off");
      case WIPEOUT -> notes.add(time, "wipeout", "skater", "bails" + outOf);
      case GRINDING -> notes.add(time, "grinding", "skater", "grinds" + outOf);
      default -> {
        if (state == SkaterState.AIR) {
          notes.add(time, "landing", "skater", "lands" + outOf);
        } else if (state == SkaterState.WIPEOUT) {
          notes.add(time, "wipeout", "skater", "gets up");
        }
      }
    }
  }

  private void followClip(double time, @Nullable Drawn next, Notes notes) {
    if (next == null) {
      clip.close(time);
    } else if (!next.continues(drawn)) {
      String kind = next.replacesTrick() ? "replacement" : "played";
      clip.open(time, kind, next.clip());
      String verb = next.replacesTrick() ? "replaces it with " : "plays ";
      notes.add(time, kind, next.plugin(), verb + next.clip());
    }
    drawn = next;
  }

  /** Tracks overlap, so each takes the first lane that is free. */
  private void followLayers(double time, List<DrawnLayer> tracks, Notes notes) {
    List<DrawnLayer> fresh = new ArrayList<>(tracks);
    for (Lane lane : layers) {
      DrawnLayer before = lane.track;
      if (before != null && !fresh.removeIf(track -> track.continues(before))) {
        lane.track = null;
        lane.close(time);
      }
    }
    for (DrawnLayer track : fresh) {
      if (layers.stream().allMatch(lane -> lane.track != null)) {
        layers.add(new Lane("layer" + layers.size()));
      }
      Lane lane = layers.stream().filter(it -> it.track == null).findFirst().orElseThrow();
      lane.track = track;
      lane.open(time, "layer", track.label());
      notes.add(time, "layer", track.plugin(), "plays " + track.label());
    }
  }

  private static String lower(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
