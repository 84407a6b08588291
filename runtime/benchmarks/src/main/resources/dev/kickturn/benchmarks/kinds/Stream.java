package com.example;

import dev.kickturn.*;
import java.util.ArrayList;
import java.util.List;

/** Adds up the better half of 200 scores, each doubled. */
final class Stream {
  private final List<Integer> scores = new ArrayList<>();
  private int ticks;

  Stream() {
    for (int i = 0; i < 200; i++) {
      scores.add(i * 37 % 1000);
    }
  }

  @OnTick
  void tick(Log log) {
    int least = 450 + ticks++ % 100;
    int total = scores.stream().filter(score -> score >= least).mapToInt(score -> score * 2).sum();
    log.info("total " + total);
  }
}
