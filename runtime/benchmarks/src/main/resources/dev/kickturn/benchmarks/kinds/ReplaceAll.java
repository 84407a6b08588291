package com.example;

import dev.kickturn.*;

/** Turns five titles into names for files. */
final class ReplaceAll {
  private static final String[] TITLES = {
    "Kickflip down the 12 stair (first try!)",
    "Nollie heelflip, to a manual",
    "Frontside 180 over the gap -- switch",
    "A line at the plaza: ollie, grind & shove-it",
    "Hardflip / backside tailslide #3"
  };

  @OnTick
  void tick(Log log) {
    for (String title : TITLES) {
      log.info(title.replaceAll("[^A-Za-z0-9]+", "_"));
    }
  }
}
