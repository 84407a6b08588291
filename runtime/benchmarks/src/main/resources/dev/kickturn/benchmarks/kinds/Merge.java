package com.example;

import dev.kickturn.*;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts how often each of 12 tricks is among the last 200. */
final class Merge {
  private static final String[] TRICKS = {
    "ollie", "nollie", "kickflip", "heelflip", "hardflip", "laserflip",
    "shove-it", "360 flip", "varial", "impossible", "bigspin", "no comply"
  };

  private final List<String> history = new ArrayList<>();
  private int ticks;

  Merge() {
    for (int i = 0; i < 200; i++) {
      history.add(TRICKS[i * i % 101 % 12]);
    }
  }

  @OnTick
  void tick(Log log) {
    Map<String, Integer> counts = new HashMap<>();
    for (String trick : history) {
      counts.merge(trick, 1, Integer::sum);
    }
    log.info(counts.size() + " tricks, this one " + counts.get(history.get(ticks++ % 200)));
  }
}
