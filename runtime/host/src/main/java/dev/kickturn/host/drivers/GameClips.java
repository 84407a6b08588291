package dev.kickturn.host.drivers;

import java.nio.file.Path;

/** The game's own clips, which are not public. The simulated game has only those given here. */
public interface GameClips {
  /**
   * Adds a clip's file under a name that starts with {@code animation/}.
   *
   * @throws dev.kickturn.formats.InvalidInputException if the file is no clip
   */
  void add(String name, Path file);
}
