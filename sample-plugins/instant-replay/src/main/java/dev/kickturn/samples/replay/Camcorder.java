package dev.kickturn.samples.replay;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.OnKey;
import dev.kickturn.OnTick;
import dev.kickturn.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records the skater, and keeps only the latest take. */
final class Camcorder {
  private static final int SECONDS = 4;

  /** A recording, with the first trick that was done in it. */
  record Take(Clip clip, @Nullable String trick) {}

  private final Animation animation;
  private final Log log;
  private boolean rolling;
  private @Nullable String firstTrick;
  private @Nullable Take latest;

  Camcorder(Animation animation, Log log) {
    this.animation = animation;
    this.log = log;
  }

  Optional<Take> latest() {
    return Optional.ofNullable(latest);
  }

  @OnKey("F6")
  void record() {
    Outcome outcome = animation.record(SECONDS);
    if (outcome.ok()) {
      rolling = true;
      firstTrick = null;
      log.info("Recording for " + SECONDS + " seconds.");
    } else {
      log.warn("Cannot record: " + outcome.why());
    }
  }

  @OnTick
  void watch() {
    if (rolling) {
      if (firstTrick == null) {
        firstTrick = animation.trick().orElse(null);
      }
      animation.recorded().ifPresent(this::keep);
    }
  }

  private void keep(Clip clip) {
    // Four seconds of poses take 3.8 MB, and a plugin has 48.
    if (latest != null) {
      animation.forget(latest.clip());
    }
    latest = new Take(clip, firstTrick);
    rolling = false;
    log.info(
        "Recorded. F7 plays it back"
            + (firstTrick == null ? "." : "; F8 makes it your " + firstTrick + "."));
  }
}
