package dev.kickturn.internal.layers;

import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Priority;
import dev.kickturn.layers.Track;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Stage;
import org.jspecify.annotations.Nullable;

/** Shows the layers among the choices of sequences or states, with real cross-fades. */
public final class LayerStage implements Stage {
  private final Animator animator;
  private final Priority priority;
  private @Nullable Track track;
  private double speed;
  private boolean paused;

  public LayerStage(Animator animator, Priority priority) {
    this.animator = animator;
    this.priority = priority;
  }

  @Override
  public void play(Reel reel, double fade) {
    stop(fade);
    Layer layer = reel.layer();
    if (layer != null) {
      speed = reel.speed();
      track =
          animator
              .play(layer)
              .fadeIn(fade)
              .fadeOut(fade)
              .priority(priority)
              .speed(paused ? 0 : speed);
      if (reel.loops()) {
        track.loop();
      }
    }
  }

  @Override
  public void stop(double fade) {
    if (track != null) {
      track.stop(fade);
      track = null;
    }
  }

  @Override
  public double position() {
    return track == null ? 0 : track.time();
  }

  @Override
  public void seek(double position) {
    if (track != null) {
      track.seek(position);
    }
  }

  @Override
  public void pause(boolean paused) {
    this.paused = paused;
    if (track != null) {
      track.speed(paused ? 0 : speed);
    }
  }
}
