package dev.kickturn.internal.dsl;

import dev.kickturn.Clip;
import dev.kickturn.ClipInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Clips that take turns at one trick. */
final class Variants {
  /** Whether they were given for one stance, and so are never mirrored. */
  boolean suitsItsStance;

  private final List<Clip> clips = new ArrayList<>();
  private final @Nullable Random shuffler;
  private int turn;

  /** With a shuffler, each round has every clip once, and none comes twice in a row. */
  Variants(List<? extends Clip> clips, @Nullable Random shuffler) {
    if (clips.isEmpty()) {
      throw new IllegalArgumentException("A trick needs at least one clip");
    }
    for (Clip clip : clips) {
      if (clip instanceof ClipInfo facts && facts.takeoff().isEmpty()) {
        throw new IllegalArgumentException(Replacer.noTakeoff(clip));
      }
      this.clips.add(clip);
    }
    this.shuffler = shuffler;
    if (shuffler != null) {
      draw(shuffler, this.clips.size());
    }
  }

  Clip current() {
    return clips.get(turn);
  }

  void advance() {
    turn = (turn + 1) % clips.size();
    if (shuffler != null && clips.size() > 1) {
      // The clip just played is last when a round starts, so leaving it out avoids a repeat.
      draw(shuffler, turn == 0 ? clips.size() - 1 : clips.size() - turn);
    }
  }

  private void draw(Random random, int candidates) {
    clips.set(turn, clips.set(turn + random.nextInt(candidates), clips.get(turn)));
  }
}
