package dev.kickturn.samples.replay;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.ClipFiles;
import dev.kickturn.Json;
import dev.kickturn.Storage;

/** The take with the most points, which outlasts the game. */
final class BestTrick {
  private static final String KEY = "best";
  private static final String FILE = "best.fas";

  record Score(String trick, double points) {
    static final Score NONE = new Score("", 0);
  }

  private final Storage storage;
  private final Json<Score> json;
  private final ClipFiles files;
  private final Animation animation;

  BestTrick(Storage storage, Json<Score> json, ClipFiles files, Animation animation) {
    this.storage = storage;
    this.json = json;
    this.files = files;
    this.animation = animation;
  }

  Score score() {
    return storage.get(KEY, json, Score.NONE);
  }

  Clip clip() {
    return files.saved(FILE);
  }

  /** Keeps a take that beats the best, and returns whether it did. */
  boolean offer(Clip take, Score score) {
    if (score.points() <= score().points() || !files.save(take, FILE).ok()) {
      return false;
    }
    // The game would go on playing the poses that it has read from the old file.
    animation.forget(clip());
    storage.set(KEY, json, score);
    return true;
  }
}
