package dev.kickturn.classlib.internal.java.util.concurrent;

import java.util.Random;

/** One unseeded Random, since a plugin has one thread. */
public final class KThreadLocalRandom extends Random {
  private static final KThreadLocalRandom CURRENT = new KThreadLocalRandom();

  private KThreadLocalRandom() {}

  public static KThreadLocalRandom current() {
    return CURRENT;
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // There is one thread.
  public void setSeed(long seed) {
    throw new UnsupportedOperationException();
  }
}
