package dev.kickturn.layers;

import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.layers.GameAnimator;
import java.util.List;

/**
 * Plays layers over the game's own animation, any number at once. Needs {@code skater.animation}
 * and {@code skater.read}.
 *
 * <pre>{@code
 * animator.play(Layers.WAVE).fadeIn(0.2).mask(Joint.RIGHT_SHOULDER).onStop(() -> hud.toast("Bye"));
 * }</pre>
 *
 * <p>Each joint has a weight of 1 to give out, from the highest {@link Priority} down. A priority
 * takes the sum of its tracks' weights, or what is left, and splits it among them in proportion.
 * The game's own pose keeps the rest. Additive tracks share a weight of their own, and are added to
 * that result; only an override of a higher priority takes from it.
 *
 * <p>Tracks advance at the end of each tick, and show from the next update. They run on unseen,
 * with one line in the log, while another plugin poses the skater or if the build cannot show them.
 */
@ProvidedBy(GameAnimator.class)
public interface Animator {
  /**
   * Starts a new track, which fades in over 0.1 seconds. It stops at its end, but a single pose is
   * held. The first play of a layer reads its file.
   *
   * @throws IllegalStateException if there are 64 tracks already
   */
  Track play(Layer layer);

  /** Starts a track whose joints your code sets. It plays until it is stopped. */
  Posture posture();

  /** The tracks that play or fade out, in the order started. */
  List<Track> tracks();

  /** Fades every track out, over some seconds. */
  void stopAll(double seconds);
}
