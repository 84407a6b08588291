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
    Outcome outcome = game.save(clip.name(), path);
    if (outcome.ok()) {
      // The game would go on playing what it has read from that path before.
      game.forgetSaved(ClipFileCalls.PREFIX + path);
    }
    return outcome;
  }

  @Override
  public Clip saved(String path) {
    return Clip.named(ClipFileCalls.PREFIX + path);
  }
}
