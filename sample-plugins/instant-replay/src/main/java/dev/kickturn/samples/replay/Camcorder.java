package dev.kickturn.samples.replay;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.OnKey;
import dev.kickturn.OnTick;
import dev.kickturn.Outcome;
import dev.kickturn.dsl.Recorder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records the skater, and keeps only the latest take. */
final class Camcorder {
  private static final int SECONDS = 4;

  /** A recording, with the first trick that was done in it. */
  record Take(Clip clip, @Nullable String trick) {}

  private final Animation animation;
  private final Recorder recorder;
  private final Log log;

  private @Nullable String firstTrick;
  private @Nullable Take latest;

  Camcorder(Animation animation, Recorder recorder, Log log) {
    this.animation = animation;
    this.recorder = recorder;
    this.log = log;
  }

  Optional<Take> latest() {
    return Optional.ofNullable(latest);
  }

  @OnKey("F6")
  void record() {
    Outcome outcome = recorder.record(SECONDS, this::keep);
    if (outcome.ok()) {

      firstTrick = null;
      log.info("Recording for " + SECONDS + " seconds.");
    } else {
      log.warn("Cannot record: " + outcome.why());
    }
  }

  @OnTick
  void watch() {
    if (recorder.recording() && firstTrick == null) {
      firstTrick = animation.trick().orElse(null);
    }
  }

  private void keep(Clip clip) {
    latest = new Take(clip, firstTrick);
    log.info(
        "Recorded. F7 plays it back"
            + (firstTrick == null ? "." : "; F8 makes it your " + firstTrick + "."));
  }
}
