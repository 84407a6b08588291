package com.example;

import dev.kickturn.*;
import java.util.ArrayList;
import java.util.List;

final class Speedometer {
  private record Reading(double time, double speed) {}

  private final List<Reading> recent = new ArrayList<>();
  private double clock;
  private double smoothed;
  private double best;
  private int ticks;

  @OnTick
  void watch(Tick tick, Animation animation, Log log) {
    clock += tick.seconds();
    double speed = 5 + 2 * Math.sin(clock);
    smoothed += (speed - smoothed) * Math.min(1, tick.seconds() * 4);
    recent.add(new Reading(clock, smoothed));
    if (recent.size() > 8) {
      recent.remove(0);
    }
    double sum = 0;
    for (Reading reading : recent) {
      if (clock - reading.time() < 0.1) {
        sum += reading.speed();
      }
    }
    if (sum > best && !animation.playing()) {
      best = sum;
    }
    if (++ticks % 60 == 0) {
      log.info("tick " + ticks + ": " + (int) (sum * 100) + ", best " + (int) best);
    }
  }
}
