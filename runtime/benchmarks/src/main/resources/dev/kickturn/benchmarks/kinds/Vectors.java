package com.example;

import dev.kickturn.*;

/** A tail of points, each of which is drawn towards the one before. */
final class Vectors {
  private record Vec(double x, double y, double z) {
    Vec plus(Vec other) {
      return new Vec(x + other.x, y + other.y, z + other.z);
    }

    Vec minus(Vec other) {
      return new Vec(x - other.x, y - other.y, z - other.z);
    }

    Vec times(double factor) {
      return new Vec(x * factor, y * factor, z * factor);
    }

    double length() {
      return Math.sqrt(x * x + y * y + z * z);
    }
  }

  private final Vec[] tail = new Vec[50];
  private double clock;

  Vectors() {
    for (int i = 0; i < tail.length; i++) {
      tail[i] = new Vec(i, 0, 0);
    }
  }

  @OnTick
  void tick(Log log) {
    clock += 0.1;
    Vec leader = new Vec(Math.cos(clock), 1, Math.sin(clock));
    double length = 0;
    for (int i = 0; i < tail.length; i++) {
      Vec gap = leader.minus(tail[i]);
      length += gap.length();
      leader = tail[i].plus(gap.times(0.25));
      tail[i] = leader;
    }
    log.info("length " + (int) (length * 1000));
  }
}
