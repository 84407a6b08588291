package com.example.score;

import dev.kickturn.*;
import dev.kickturn.events.TrickLanded;

public final class Score {
  static final class Streak {
    @Every(seconds = 0.5)
    void fade() {}
  }

  Score(Streak streak) {}

  @On
  void count(TrickLanded trick, Streak streak, Hud hud) {}
}
