package dev.kickturn.host.internal.report;

import dev.kickturn.host.report.Drawn;
import org.jspecify.annotations.Nullable;

/**
 * A clip on the skater.
 *
 * @param since the time of its call or takeoff, which tells two showings of one clip apart
 */
public record DrawnClip(
    String plugin, String clip, double clipTime, double weight, boolean replacesTrick, double since)
    implements Drawn {

  @Override
  public boolean continues(@Nullable Drawn earlier) {
    return earlier instanceof DrawnClip other
        && since == other.since
        && clip.equals(other.clip)
        && plugin.equals(other.plugin);
  }
}
