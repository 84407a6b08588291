package dev.kickturn.samples.replay;

import dev.kickturn.Animation;
import dev.kickturn.ClipFiles;
import dev.kickturn.Log;
import dev.kickturn.OnKey;
import dev.kickturn.Outcome;
import dev.kickturn.PlayOptions;
import dev.kickturn.samples.replay.Camcorder.Take;
import java.util.function.Function;

/** What the player can do with the latest take. */
final class Replay {
  private static final String FILE = "recording.fas";
  private static final PlayOptions SLOW_MOTION = PlayOptions.DEFAULT.withSpeed(0.25);

  private final Camcorder camcorder;
  private final Animation animation;
  private final ClipFiles files;
  private final Log log;

  Replay(Camcorder camcorder, Animation animation, ClipFiles files, Log log) {
    this.camcorder = camcorder;
    this.animation = animation;
    this.files = files;
    this.log = log;
  }

  @OnKey("F7")
  void playBack() {
    toggle(PlayOptions.DEFAULT);
  }

  @OnKey("F9")
  void slowMotion() {
    toggle(SLOW_MOTION);
  }

  @OnKey("F8")
  void makeItTheTrick() {
    withTake(
        take ->
            take.trick() == null
                ? Outcome.refused("there is no trick in the recording")
                : animation.replace(take.trick(), take.clip()));
  }

  /** The file is what {@code kickturn import --rig} wants. */
  @OnKey("F10")
  void save() {
    withTake(
        take -> {
          Outcome outcome = files.save(take.clip(), FILE);
          if (outcome.ok()) {
            log.info("Saved " + FILE + " in this plugin's data folder.");
          }
          return outcome;
        });
  }

  private void toggle(PlayOptions options) {
    if (animation.playing()) {
      animation.stop();
    } else {
      withTake(take -> animation.play(take.clip(), options));
    }
  }

  private void withTake(Function<Take, Outcome> action) {
    Outcome outcome =
        camcorder.latest().map(action).orElse(Outcome.refused("record with F6 first"));
    if (!outcome.ok()) {
      log.warn("Not now: " + outcome.why());
    }
  }
}
