package com.example;

import dev.kickturn.*;
import java.util.ArrayList;
import java.util.List;

final class Average {
  private final List<Double> recent = new ArrayList<>();
  private double clock;
  private double best;
  private int ticks;

  @OnTick
  void watch(Tick tick, Log log) {
    clock += tick.seconds();
    recent.add(5 + 2 * Math.sin(clock));
    if (recent.size() > 8) {
      recent.remove(0);
    }
    double sum = 0;
    for (double speed : recent) {
      sum += speed;
    }
    double mean = sum / recent.size();
    best = Math.max(best, mean);
    if (++ticks % 60 == 0) {
      log.info("tick " + ticks + ": " + (int) (mean * 100) + ", best " + (int) best);
    }
  }
}
