package dev.kickturn;

import dev.kickturn.internal.GameClipFiles;
import dev.kickturn.internal.ProvidedBy;

/**
 * Clips in the plugin's data folder. Needs the {@code files} permission, beside that of {@link
 * Animation}, with which the game groups the call.
 */
@ProvidedBy(GameClipFiles.class)
public interface ClipFiles {
  /**
   * Writes a clip as a FAS3 file, replacing one of that path. {@link #saved} then gives the new
   * clip.
   *
   * @param path relative, in printable ASCII, with {@code /} between folders
   * @throws UnsupportedOperationException in an older game
   */
  @CheckReturnValue
  Outcome save(Clip clip, String path);

  /** The clip that was saved at this path, also in an earlier run of the game. */
  Clip saved(String path);
}
