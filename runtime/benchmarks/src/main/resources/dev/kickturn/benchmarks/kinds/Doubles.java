package com.example;

import dev.kickturn.*;

/** A damped spring that follows a moving target. */
final class Doubles {
  private double clock;
  private double position;
  private double speed;

  @OnTick
  void tick(Log log) {
    double step = 0.001;
    for (int i = 0; i < 200; i++) {
      clock += step;
      double pull = 40 * (Math.sin(clock) - position) - 6 * speed;
      speed += pull * step;
      position += speed * step;
    }
    log.info("at " + (int) (position * 100 + 200));
  }
}
