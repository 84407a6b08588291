package com.example;

import dev.kickturn.*;

/** Ten lines of a scoreboard. */
final class Format {
  private static final String[] TRICKS = {"ollie", "kickflip", "heelflip", "hardflip", "shove-it"};

  private int ticks;

  @OnTick
  void tick(Log log) {
    ticks++;
    for (int i = 0; i < 10; i++) {
      int points = ticks % 500 * 10 + i;
      log.info(String.format("%s: %d points at %.2f m/s", TRICKS[i % 5], points, points / 7.0));
    }
  }
}
