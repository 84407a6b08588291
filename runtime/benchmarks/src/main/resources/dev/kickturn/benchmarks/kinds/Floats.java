package com.example;

import dev.kickturn.*;

/** A ball that is thrown against drag, and bounces. */
final class Floats {
  private int ticks;

  @OnTick
  void tick(Log log) {
    float step = 0.01f;
    float x = 0;
    float y = 1;
    float forward = 3 + ticks++ % 8;
    float upward = 4;
    for (int i = 0; i < 200; i++) {
      forward -= forward * 0.3f * step;
      upward -= (9.81f + upward * 0.3f) * step;
      x += forward * step;
      y += upward * step;
      if (y < 0) {
        y = -y;
        upward *= -0.8f;
      }
    }
    log.info("at " + (int) (x * 100) + ", " + (int) (y * 100));
  }
}
