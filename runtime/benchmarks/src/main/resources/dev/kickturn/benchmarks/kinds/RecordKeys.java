package com.example;

import dev.kickturn.*;
import java.util.HashMap;
import java.util.Map;

/** Marks the cells of a map that a path crosses, and counts those that it crossed lately. */
final class RecordKeys {
  private record Cell(int x, int z) {}

  private final Map<Cell, Integer> lastVisits = new HashMap<>();
  private int ticks;

  @OnTick
  void tick(Log log) {
    ticks++;
    int recent = 0;
    for (int i = 0; i < 100; i++) {
      Cell cell = new Cell((ticks + i) % 20, i * 7 % 15);
      Integer last = lastVisits.get(cell);
      if (last != null && ticks - last < 3) {
        recent++;
      }
      lastVisits.put(cell, ticks);
    }
    log.info("recent " + recent);
  }
}
