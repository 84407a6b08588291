package com.example;

import dev.kickturn.*;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Ranks 100 skaters, who come in no order. */
final class Sorting {
  private record Skater(String name, int points) {}

  private final List<Skater> skaters = new ArrayList<>();
  private int ticks;

  Sorting() {
    for (int i = 0; i < 100; i++) {
      skaters.add(new Skater("skater " + i, i * i * i % 101));
    }
  }

  @OnTick
  void tick(Log log) {
    List<Skater> ranking = new ArrayList<>(skaters);
    ranking.sort(Comparator.comparingInt(Skater::points));
    log.info(ranking.get(ticks++ % 100).name());
  }
}
