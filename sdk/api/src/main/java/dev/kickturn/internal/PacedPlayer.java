package dev.kickturn.internal;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Outcome;
import dev.kickturn.PlayOptions;
import dev.kickturn.Timers;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays clips within the game's four calls a second. Of those that must wait, the latest wins. The
 * limit is the plugin's, so all of its helpers share one of these.
 */
@Helper
public final class PacedPlayer {
  /** A quarter of a second, and a margin for the game's clock. */
  private static final double GAP = 0.26;

  private final GameAnimation animation;
  private final Timers timers;
  private @Nullable Request waiting;
  private @Nullable Request started;
  private int playsAtStart;
  private boolean resting;

  /** One call of {@link #play}, by which its caller can later tell its own clip from another's. */
  public static final class Request {
    private final Clip clip;
    private final PlayOptions options;
    private final Consumer<Outcome> onRefusal;

    private Request(Clip clip, PlayOptions options, Consumer<Outcome> onRefusal) {
      this.clip = clip;
      this.options = options;
      this.onRefusal = onRefusal;
    }
  }

  public PacedPlayer(Animation animation, Timers timers) {
    this.animation = (GameAnimation) animation;
    this.timers = timers;
  }

  public Request play(Clip clip, PlayOptions options, Consumer<Outcome> onRefusal) {
    Request request = new Request(clip, options, onRefusal);
    waiting = request;
    if (!resting) {
      playWaiting();
    }
    return request;
  }

  /** Whether this request is the latest, and its clip plays or is about to. */
  public boolean isOn(@Nullable Request request) {
    return request != null && (waiting != null ? request.equals(waiting) : isPlaying(request));
  }

  /** Whether this request's clip is the one that plays now, though another may be waiting. */
  public boolean isPlaying(Request request) {
    return request.equals(started) && playsAtStart == animation.plays() && animation.playing();
  }

  /** Whether a call of {@link #play} would have to wait. */
  public boolean isResting() {
    return resting;
  }

  /** Does nothing if a later request has taken over. */
  public void stop(@Nullable Request request) {
    if (isOn(request)) {
      waiting = null;
      started = null;
      animation.stop();
    }
  }

  private void playWaiting() {
    Request request = waiting;
    waiting = null;
    resting = request != null;
    if (request != null) {
      timers.after(GAP, this::playWaiting);
      Outcome outcome = animation.play(request.clip, request.options);
      if (outcome.ok()) {
        started = request;
        playsAtStart = animation.plays();
      } else {
        request.onRefusal.accept(outcome);
      }
    }
  }
}
