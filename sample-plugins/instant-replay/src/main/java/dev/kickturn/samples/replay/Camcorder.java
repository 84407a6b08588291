package dev.kickturn.samples.replay;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Colour;
import dev.kickturn.Hud;
import dev.kickturn.On;
import dev.kickturn.OnKey;
import dev.kickturn.OnTick;
import dev.kickturn.Outcome;
import dev.kickturn.drawing.Brush;
import dev.kickturn.drawing.Point;
import dev.kickturn.dsl.Recorder;
import dev.kickturn.events.Draw;
import dev.kickturn.events.TrickLanded;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records the skater, and keeps only the latest take. */
final class Camcorder {
  private static final int SECONDS = 4;

  /** A recording, with the first trick that was done in it. */
  record Take(Clip clip, @Nullable String trick) {}

  private final Animation animation;
  private final Recorder recorder;
  private final BestTrick best;
  private final Hud hud;
  private @Nullable String firstTrick;
  private BestTrick.Score highest = BestTrick.Score.NONE;
  private @Nullable Take latest;

  Camcorder(Animation animation, Recorder recorder, BestTrick best, Hud hud) {
    this.animation = animation;
    this.recorder = recorder;
    this.best = best;
    this.hud = hud;
  }

  Optional<Take> latest() {
    return Optional.ofNullable(latest);
  }

  @OnKey("F6")
  void record() {
    Outcome outcome = recorder.record(SECONDS, this::keep);
    if (outcome.ok()) {
      firstTrick = null;
      highest = BestTrick.Score.NONE;
    } else {
      hud.warn("Cannot record: " + outcome.why());
    }
  }

  @OnTick
  void watch() {
    if (recorder.recording() && firstTrick == null) {
      firstTrick = animation.trick().orElse(null);
    }
  }

  @On
  void score(TrickLanded trick) {
    if (recorder.recording() && trick.points() > highest.points()) {
      highest = new BestTrick.Score(trick.name(), trick.points());
    }
  }

  @On
  void showLamp(Draw draw) {
    if (recorder.recording()) {
      draw.circle(new Point(draw.width() - 60, 60), 14, Brush.filled(Colour.of(0xFF3030)));
    }
  }

  private void keep(Clip clip) {
    latest = new Take(clip, firstTrick);
    hud.toast(
        best.offer(clip, highest) ? "Your best yet! F10 replays it." : "Recorded. F9 replays it.");
  }
}
