package dev.kickturn.internal;

import dev.kickturn.Clip;
import dev.kickturn.ClipFiles;
import dev.kickturn.Outcome;
import dev.kickturn.internal.calls.ClipFileCalls;

/** {@link ClipFiles} over the game's calls. */
public final class GameClipFiles implements ClipFiles {
  private final ClipFileCalls game;

  public GameClipFiles(ClipFileCalls game) {
    this.game = game;
  }

  @Override
  public Outcome save(Clip clip, String path) {
    return game.save(clip.name(), path);
  }

  @Override
  public Clip saved(String path) {
    return Clip.named(ClipFileCalls.PREFIX + path);
  }
}
