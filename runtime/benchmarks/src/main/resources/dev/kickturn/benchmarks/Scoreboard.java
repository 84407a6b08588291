package com.example;

import dev.kickturn.*;

final class Scoreboard {
  private static final String[] TRICKS = {
    "ollie", "kickflip", "heelflip", "360flip", "hardflip", "laserflip"
  };

  private int ticks;

  @OnTick
  void show(Log log) {
    ticks++;
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < TRICKS.length; i++) {
      lines
          .append(i + 1)
          .append(". ")
          .append(TRICKS[i])
          .append(' ')
          .append(ticks + i + 1)
          .append('\n');
    }
    log.info("Round " + ticks + "\n" + lines);
  }
}
