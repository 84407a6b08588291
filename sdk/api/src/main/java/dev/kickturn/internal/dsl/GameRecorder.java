package dev.kickturn.internal.dsl;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Outcome;
import dev.kickturn.Timer;
import dev.kickturn.Timers;
import dev.kickturn.dsl.Recorder;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@link Recorder} over {@link Animation}, which it asks on every tick while a recording runs. */
public final class GameRecorder implements Recorder {
  /** Seconds after its end at which a recording that has not come is taken to be lost. */
  private static final double PATIENCE = 2;

  private static final String NO_ROOM = "its clips hold too much";

  private final Animation animation;
  private final Timers timers;
  private final List<Clip> kept = new ArrayList<>();
  private int most = 1;
  private @Nullable Consumer<Clip> callback;
  private @Nullable Timer watch;

  public GameRecorder(Animation animation, Timers timers) {
    this.animation = animation;
    this.timers = timers;
  }

  @Override
  public Recorder keep(int recordings) {
    most = (int) Limits.checkRange("recordings", recordings, 1, Integer.MAX_VALUE);
    forgetAllBut(most);
    return this;
  }

  @Override
  public Outcome record(double seconds, Consumer<Clip> whenDone) {
    collect(); // A finished one would be lost to the next.
    Outcome outcome = animation.record(seconds);
    while (outcome.why().startsWith(NO_ROOM) && !kept.isEmpty()) {
      forgetAllBut(kept.size() - 1);
      outcome = animation.record(seconds);
    }
    if (outcome.ok()) {
      stopWatching();
      callback = whenDone;
      double deadline = timers.now() + seconds + PATIENCE;
      watch =
          timers.every(
              Limits.SHORTEST_REPEAT,
              () -> {
                if (!collect() && timers.now() > deadline) {
                  stopWatching();
                }
              });
    }
    return outcome;
  }

  @Override
  public boolean recording() {
    return callback != null;
  }

  @Override
  public Optional<Clip> latest() {
    return kept.isEmpty() ? Optional.empty() : Optional.of(kept.get(kept.size() - 1));
  }

  @Override
  public void clear() {
    forgetAllBut(0);
  }

  private boolean collect() {
    Consumer<Clip> whenDone = callback;
    Clip clip = whenDone == null ? null : animation.recorded().orElse(null);
    if (whenDone == null || clip == null) {
      return false;
    }
    stopWatching();
    kept.add(clip);
    forgetAllBut(most);
    whenDone.accept(clip);
    return true;
  }

  private void stopWatching() {
    if (watch != null) {
      watch.cancel();
    }
    watch = null;
    callback = null;
  }

  private void forgetAllBut(int newest) {
    while (kept.size() > newest) {
      animation.forget(kept.remove(0));
    }
  }
}
