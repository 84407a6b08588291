package dev.kickturn.classlib.internal.java.util.random;

import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** RandomGenerator, whose uniform methods turn the same draws into the same values as the JDK's. */
public interface KRandomGenerator {
  static RandomGenerator getDefault() {
    return new Random();
  }

  long nextLong();

  default boolean isDeprecated() {
    return false;
  }

  default boolean nextBoolean() {
    return nextInt() < 0;
  }

  default void nextBytes(byte[] bytes) {
    long word = 0;
    for (int i = 0; i < bytes.length; i++) {
      word = i % 8 == 0 ? nextLong() : word >> 8;
      bytes[i] = (byte) word;
    }
  }

  default int nextInt() {
    return (int) (nextLong() >> 32);
  }

  default int nextInt(int bound) {
    require(bound > 0, "bound must be positive");
    return nextInt(0, bound);
  }

  /** A span too wide for an int is negative, and then most draws are already in range. */
  default int nextInt(int origin, int bound) {
    requireRange(origin < bound);
    int span = bound - origin;
    while (true) {
      int draw = nextInt();
      if ((span & (span - 1)) == 0) {
        return origin + (draw & (span - 1));
      }
      if (span > 0) {
        int offset = (draw >>> 1) % span;
        if ((draw >>> 1) - offset + (span - 1) >= 0) {
          return origin + offset;
        }
      } else if (draw >= origin && draw < bound) {
        return draw;
      }
    }
  }

  default long nextLong(long bound) {
    require(bound > 0, "bound must be positive");
    return nextLong(0, bound);
  }

  default long nextLong(long origin, long bound) {
    requireRange(origin < bound);
    long span = bound - origin;
    while (true) {
      long draw = nextLong();
      if ((span & (span - 1)) == 0) {
        return origin + (draw & (span - 1));
      }
      if (span > 0) {
        long offset = (draw >>> 1) % span;
        if ((draw >>> 1) - offset + (span - 1) >= 0) {
          return origin + offset;
        }
      } else if (draw >= origin && draw < bound) {
        return draw;
      }
    }
  }

  default float nextFloat() {
    return (nextInt() >>> 8) * 0x1p-24f;
  }

  default float nextFloat(float bound) {
    require(isSpan(bound), "bound must be finite and positive");
    return nextFloat(0, bound);
  }

  default float nextFloat(float origin, float bound) {
    requireRange(isSpan(bound - origin));
    float value = nextFloat() * (bound - origin) + origin;
    return value < bound ? value : Math.nextDown(bound);
  }

  default double nextDouble() {
    return (double) (nextLong() >>> 11) * 0x1p-53;
  }

  default double nextDouble(double bound) {
    require(isSpan(bound), "bound must be finite and positive");
    return nextDouble(0, bound);
  }

  default double nextDouble(double origin, double bound) {
    requireRange(isSpan(bound - origin));
    double value = nextDouble() * (bound - origin) + origin;
    return value < bound ? value : Math.nextDown(bound);
  }

  /** The JDK's distribution but not its values, which come from large tables. */
  default double nextExponential() {
    return 0 - Math.log(1 - nextDouble());
  }

  default double nextGaussian() {
    return Math.sqrt(2 * nextExponential()) * Math.cos(2 * Math.PI * nextDouble());
  }

  default double nextGaussian(double mean, double deviation) {
    require(!(deviation < 0), "standard deviation must be non-negative");
    return mean + deviation * nextGaussian();
  }

  default IntStream ints() {
    return IntStream.generate(() -> nextInt());
  }

  default IntStream ints(long size) {
    return ints().limit(checked(size));
  }

  default IntStream ints(int origin, int bound) {
    requireRange(origin < bound);
    return IntStream.generate(() -> nextInt(origin, bound));
  }

  default IntStream ints(long size, int origin, int bound) {
    return ints(origin, bound).limit(checked(size));
  }

  default LongStream longs() {
    return LongStream.generate(() -> nextLong());
  }

  default LongStream longs(long size) {
    return longs().limit(checked(size));
  }

  default LongStream longs(long origin, long bound) {
    requireRange(origin < bound);
    return LongStream.generate(() -> nextLong(origin, bound));
  }

  default LongStream longs(long size, long origin, long bound) {
    return longs(origin, bound).limit(checked(size));
  }

  default DoubleStream doubles() {
    return DoubleStream.generate(() -> nextDouble());
  }

  default DoubleStream doubles(long size) {
    return doubles().limit(checked(size));
  }

  default DoubleStream doubles(double origin, double bound) {
    requireRange(isSpan(bound - origin));
    return DoubleStream.generate(() -> nextDouble(origin, bound));
  }

  default DoubleStream doubles(long size, double origin, double bound) {
    return doubles(origin, bound).limit(checked(size));
  }

  private static boolean isSpan(double span) {
    return span > 0 && Double.isFinite(span);
  }

  private static long checked(long size) {
    require(size >= 0, "size must be non-negative");
    return size;
  }

  private static void requireRange(boolean holds) {
    require(holds, "bound must be greater than origin");
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }
}
