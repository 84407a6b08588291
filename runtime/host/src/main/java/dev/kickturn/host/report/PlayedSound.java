package dev.kickturn.host.report;

import dev.kickturn.Vector;
import java.util.Optional;

/** One playing of a sound, with its options as they were last set. */
public interface PlayedSound {
  /** The id of the plugin. */
  String plugin();

  /** A WAV's path, {@code motor}, or the name of a menu's sound. */
  String sound();

  double volume();

  double pitch();

  /** Empty while it follows the skater. */
  Optional<Vector> position();
}
