package com.example;

import dev.kickturn.*;

/** The work is in {@code src/main/kotlin}, which the module's build compiles. */
final class KotlinChain {
  private final Scores scores = new Scores();

  @OnTick
  void tick(Log log) {
    log.info("total " + scores.nextTotal());
  }
}
