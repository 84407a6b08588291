package dev.kickturn.dsl;

import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.dsl.GameTimelines;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Things that happen one after the other, written in that order. Needs no permission.
 *
 * <pre>{@code
 * timelines.start()
 *     .play(animator, Layers.WAVE)
 *     .run(() -> hud.toast("Hello"))
 *     .waitSeconds(0.5)
 *     .play(animation, Clips.BOW);
 * }</pre>
 */
@ProvidedBy(GameTimelines.class)
public interface Timelines {
  /** A new timeline. Any number can run side by side. */
  Timeline start();

  /**
   * Listens for an event, so that timelines can wait for it. The game cannot remove a handler, so
   * make each signal once, as in a constructor: {@code timelines.signal(events::onLanding)}.
   */
  <E> Signal<E> signal(Consumer<Consumer<E>> subscribe);

  /** An event that timelines can wait for. */
  interface Signal<E> {
    /** How often it has come. */
    int count();

    /** What it last brought. */
    Optional<E> latest();
  }
}
