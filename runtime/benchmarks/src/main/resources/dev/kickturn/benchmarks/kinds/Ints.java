package com.example;

import dev.kickturn.*;

/** Heat on a grid of 16 by 16 cells, and a checksum of it. */
final class Ints {
  private final int[] heat = new int[256];
  private int ticks;

  @OnTick
  void tick(Log log) {
    ticks++;
    int checksum = 0;
    for (int i = 0; i < heat.length; i++) {
      int row = i / 16;
      int column = i % 16;
      int warmed = (heat[i] * 3 + row * column + ticks) / 4;
      heat[i] = warmed & 255;
      checksum = (checksum * 31 + warmed) % 1_000_003;
    }
    log.info("checksum " + checksum);
  }
}
