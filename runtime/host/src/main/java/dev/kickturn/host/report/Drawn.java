package dev.kickturn.host.report;

import org.jspecify.annotations.Nullable;

/** A clip on the skater in one update. */
public interface Drawn {
  /** The id of the plugin that owns it. */
  String plugin();

  /** Its path in the plugin, or a recording's name. */
  String clip();

  /** Seconds into the clip. */
  double clipTime();

  /** From 0, the game's pose, to 1, the clip's. */
  double weight();

  /** Whether it is a trick's replacement, and not a {@code play} call's. */
  boolean replacesTrick();

  /** Whether it comes from the same call or jump as what an earlier update drew. */
  boolean continues(@Nullable Drawn earlier);
}
