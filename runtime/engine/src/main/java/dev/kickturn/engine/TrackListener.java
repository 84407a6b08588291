package dev.kickturn.engine;

/**
 * Hears what tracks do, at once and on the caller's thread. It may play, stop and move any track,
 * but not step the mixer.
 */
public interface TrackListener {
  /** The track has been started or restarted. */
  default void played(Track track) {}

  /** A step has passed a marker. Each lap passes it again; seeking passes none. */
  default void reached(Track track, Marker marker) {}

  /** A lap is over. Of one step's laps, only the first 1,000 are announced. */
  default void looped(Track track) {}

  /** The track has begun to fade out. */
  default void stopped(Track track) {}

  /** The track has faded out, and no longer affects the pose. */
  default void ended(Track track) {}
}
