package dev.kickturn.internal;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.Outcome;
import dev.kickturn.PlayOptions;
import dev.kickturn.Timers;
import dev.kickturn.internal.calls.LifecycleCalls;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Stage;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows the choices of sequences and states through the game's {@link Animation}. A choice is only
 * noted; at the end of each tick the game is brought as close to the latest as it allows. A state
 * covers a sequence, and any other clip of the plugin covers both.
 */
@Helper
@SuppressWarnings("ReferenceEquality") // Two wishes for one reel are two starts.
public final class GameStage {
  /** Refused calls count against the limit too, so trying again leaves half of it to others. */
  private static final double RETRY_SECONDS = 0.5;

  private final PacedPlayer player;
  private final Animation animation;
  private final Timers timers;
  private final Log log;
  private final Slot sequences = new Slot();
  private final Slot states = new Slot();
  private PacedPlayer.@Nullable Request request;
  private @Nullable Wish shown;
  private String refusal = "";

  private static final class Wish {
    final Clip clip;
    final PlayOptions options;
    boolean started;
    double retryAt = Double.NEGATIVE_INFINITY;

    Wish(Clip clip, PlayOptions options) {
      this.clip = clip;
      this.options = options;
    }
  }

  public GameStage(
      LifecycleCalls game, PacedPlayer player, Animation animation, Timers timers, Log log) {
    this.player = player;
    this.animation = animation;
    this.timers = timers;
    this.log = log;
    // Every other tick handler is added before the load, so this one comes last.
    game.onLoad(() -> game.onTick(this::tick));
  }

  /** The lower slot. {@code choose} is called on each tick, with its seconds. */
  public Slot forSequences(DoubleConsumer choose) {
    sequences.choose = choose;
    return sequences;
  }

  /** The upper slot. It chooses later, so a hook's request shows in the same tick. */
  public Slot forStates(DoubleConsumer choose) {
    states.choose = choose;
    return states;
  }

  private void tick(double millis) {
    sequences.choose.accept(millis / 1000);
    states.choose.accept(millis / 1000);
    boolean on = player.isOn(request);

    Wish wish = isOpen(states.wish, on) ? states.wish : sequences.wish;
    if (wish == null || !isOpen(wish, on)) {
      player.stop(request);
    } else if ((on ? wish != shown : !animation.playing())
        && !player.isResting()
        && timers.now() >= wish.retryAt) {
      start(wish);
    }
  }

  /** A clip that plays once is over when it has ended, or something else has cut it. */
  private boolean isOpen(@Nullable Wish wish, boolean on) {
    return wish != null && (wish.options.loop() || !wish.started || (on && wish == shown));
  }

  private void start(Wish wish) {
    wish.retryAt = Double.POSITIVE_INFINITY; // Stays if a bad clip throws, so it throws only once.
    PacedPlayer.Request attempt = player.play(wish.clip, wish.options, this::refused);
    if (player.isOn(attempt)) {
      request = attempt;
      shown = wish;
      refusal = "";
      wish.started = true;
      wish.retryAt = Double.NEGATIVE_INFINITY;
    } else {
      wish.retryAt = timers.now() + RETRY_SECONDS;
    }
  }

  private void refused(Outcome outcome) {
    if (!refusal.equals(outcome.why())) {
      refusal = outcome.why();
      log.info("An animation waits: " + refusal);
    }
  }

  /** Where sequences, or states, show their choice. */
  public final class Slot implements Stage {
    DoubleConsumer choose = seconds -> {};
    @Nullable Wish wish;
    private @Nullable Stage layers;
    private boolean paused;

    /** Hands layers on to another stage. Until then the plugin has none of the code for them. */
    public void playLayersOn(Stage stage) {
      stop(0);
      layers = stage;
    }

    /** For the call that brings a reel. */
    public Reel checkPlayable(Reel reel) {
      if (reel.frameCount() > 0) {
        throw new IllegalArgumentException("the game plays clips and layers, not sprite frames");
      }
      if (reel.layer() != null && layers == null) {
        throw new IllegalStateException("call playOn(animator) before you define a layer");
      }
      return reel;
    }

    @Override
    public void play(Reel reel, double fade) {
      Clip clip = reel.clip();
      PlayOptions options = PlayOptions.DEFAULT.withLoop(reel.loops()).withSpeed(reel.speed());
      wish = clip == null ? null : new Wish(clip, options.withBlend(fade).withPaused(paused));
      if (layers != null) {
        layers.play(reel, fade);
      }
    }

    @Override
    public void stop(double fade) {
      wish = null;
      if (layers != null) {
        layers.stop(fade);
      }
    }

    @Override
    public double position() {
      return isShown() ? animation.time().orElse(0) : layers == null ? 0 : layers.position();
    }

    @Override
    public void seek(double position) {
      if (isShown()) {
        animation.seek(position);
      } else if (layers != null) {
        layers.seek(position);
      }
    }

    @Override
    public void pause(boolean paused) {
      this.paused = paused;
      if (isShown()) {
        animation.pause(paused);
      }
      if (layers != null) {
        layers.pause(paused);
      }
    }

    private boolean isShown() {
      return wish != null && wish == shown && player.isOn(request);
    }
  }
}
