package dev.kickturn.classlib.internal.kotlin.internal;

import kotlin.random.Random;

/** Kotlin's default generator. It has no seed, so Luau's own will do, which needs no longs. */
final class GameRandom extends Random {
  @Override
  public int nextBits(int count) {
    int bits = (int) (Math.random() * 0x1p32 - 0x1p31);
    return count == 0 ? 0 : bits >>> (32 - count);
  }

  @Override
  public double nextDouble() {
    return Math.random();
  }
}
