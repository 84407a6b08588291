package dev.kickturn.host.report;

import org.jspecify.annotations.Nullable;

/**
 * A clip on the skater in one update.
 *
 * @param plugin the id of the plugin that owns it
 * @param clipTime seconds into the clip
 * @param weight from 0, the game's pose, to 1, the clip's
 * @param replacesTrick whether it is a trick's replacement, and not a {@code play} call's
 * @param since the time of that call or takeoff, which tells two showings of one clip apart
 */
public record Drawn(
    String plugin,
    String clip,
    double clipTime,
    double weight,
    boolean replacesTrick,
    double since) {

  /** Whether this is the same showing of a clip as that of an earlier update. */
  public boolean continues(@Nullable Drawn earlier) {
    return earlier != null && since == earlier.since && clip.equals(earlier.clip);
  }
}
