package dev.kickturn.host.drivers;

import dev.kickturn.host.report.PlayedSound;
import java.util.List;

/** The simulated sounds. Nothing is heard. */
public interface AudioDriver {
  /** Those that have neither ended nor been stopped. */
  List<PlayedSound> playing();

  /** The last thousand that were started, oldest first. */
  List<PlayedSound> played();
}
