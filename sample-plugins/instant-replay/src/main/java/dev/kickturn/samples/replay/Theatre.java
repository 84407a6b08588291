package dev.kickturn.samples.replay;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Input;
import dev.kickturn.Key;
import dev.kickturn.Log;
import dev.kickturn.OnTick;
import dev.kickturn.Outcome;
import dev.kickturn.PlayOptions;
import dev.kickturn.Skater;
import dev.kickturn.Tick;
import dev.kickturn.Vector;
import dev.kickturn.audio.Audio;
import dev.kickturn.camera.Camera;
import dev.kickturn.world.SlowMotion;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows a clip on the skater: the world slows down with it, and the camera circles him. */
final class Theatre {
  private static final double DISTANCE = 3.5;

  /** Seconds of the clip for each second that a key is held. */
  private static final double SCRUB_SPEED = 1.5;

  /** A replay that is going on. */
  record Showing(String title, double duration, double speed) {}

  private final Animation animation;
  private final SlowMotion time;
  private final Camera camera;
  private final Audio audio;
  private final Log log;
  private @Nullable Showing showing;

  Theatre(Animation animation, SlowMotion time, Camera camera, Audio audio, Log log) {
    this.animation = animation;
    this.time = time;
    this.camera = camera;
    this.audio = audio;
    this.log = log;
  }

  Optional<Showing> showing() {
    return Optional.ofNullable(showing);
  }

  /** From 0 to 1. */
  double progress() {
    return showing == null ? 0 : animation.time().orElse(0) / showing.duration();
  }

  Outcome show(String title, Clip clip, double speed) {
    Outcome outcome = animation.play(clip, PlayOptions.DEFAULT.withSpeed(speed));
    if (outcome.ok()) {
      showing = new Showing(title, animation.info(clip).duration(), speed);
      // Clips run on real time, so each is slowed by itself. In a session only the clip is.
      time.set(speed).ifRefused(log::info);
      audio.play(Assets.REWIND).ifRefused(log::warn);
    }
    return outcome;
  }

  void stop() {
    showing = null;
    animation.stop();
    var unused = time.set(1); // Where this is refused, the world was never slowed.
    camera.release();
  }

  @OnTick
  void direct(Tick tick, Skater skater, Input input) {
    Showing now = showing;
    if (now == null) {
      return;
    }
    Optional<Skater.Reading> reading = skater.reading();
    if (!animation.playing() || reading.isEmpty()) {
      stop();
      return;
    }
    scrub(now, input, tick.seconds());
    circle(reading.get());
  }

  private void scrub(Showing now, Input input, double seconds) {
    int way = (input.isDown(Key.RIGHT) ? 1 : 0) - (input.isDown(Key.LEFT) ? 1 : 0);
    if (way != 0) {
      animation.seek(Math.max(0, progress() * now.duration() + way * SCRUB_SPEED * seconds));
    }
  }

  /** From behind him, round his side, to his front. */
  private void circle(Skater.Reading skater) {
    double angle = skater.heading() + Math.PI * (1 - progress());
    Vector away = new Vector(Math.sin(angle), 0.1, Math.cos(angle)).times(DISTANCE);
    // While another plugin has the camera, the replay goes on without it.
    var unused = camera.look(skater.position().plus(away), skater.position(), 50);
  }
}
