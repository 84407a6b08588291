package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Luau;
import java.io.Serializable;
import java.util.random.RandomGenerator;

/** Random, with the generator that its documentation gives. A double holds the 48 bits of state. */
public class KRandom implements RandomGenerator, Serializable {
  private double state;
  private double spareGaussian = Double.NaN;

  public KRandom() {
    state = freshState();
  }

  public KRandom(long seed) {
    setSeed(seed);
  }

  public void setSeed(long seed) {
    state = low48Bits(seed ^ 0x5DEECE66DL);
    spareGaussian = Double.NaN;
  }

  protected int next(int bits) {
    double advanced = advance(state);
    state = advanced;
    return topBits(advanced, bits);
  }

  @Override
  public int nextInt() {
    return next(32);
  }

  /** A draw from the last, incomplete run of {@code bound} numbers would favour the small ones. */
  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    while (true) {
      int draw = next(31);
      if ((bound & (bound - 1)) == 0) {
        return scale(draw, bound);
      }
      int value = draw % bound;
      if ((double) draw - value + bound <= 0x1p31) {
        return value;
      }
    }
  }

  @Override
  public long nextLong() {
    return shifted(next(32)) + next(32);
  }

  @Override
  public boolean nextBoolean() {
    return next(1) != 0;
  }

  @Override
  public float nextFloat() {
    return (float) (next(24) / 0x1p24);
  }

  @Override
  public double nextDouble() {
    return (next(26) * 0x1p27 + next(27)) / 0x1p53;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    int word = 0;
    for (int i = 0; i < bytes.length; i++) {
      word = i % 4 == 0 ? nextInt() : word >> 8;
      bytes[i] = (byte) word;
    }
  }

  /** The polar method, which makes two at a time. */
  @Override
  public double nextGaussian() {
    double spare = spareGaussian;
    spareGaussian = Double.NaN;
    if (!Double.isNaN(spare)) {
      return spare;
    }
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        double factor = Math.sqrt(-2 * Math.log(square) / square);
        spareGaussian = y * factor;
        return x * factor;
      }
    }
  }

  /** Luau seeds its own generator anew, from the time and an address, in each VM. */
  @Luau("math.random()*2^48//1")
  private static native double freshState();

  @Luau("$0.y*2^24+$0.x")
  private static native double low48Bits(long value);

  /** Times 0x5DEECE66D plus 11, in halves of 24 bits so that each product is exact. */
  @Luau("($0%2^24*0xECE66D+11+($0//2^24*0xECE66D+$0%2^24*0x5DE)%2^24*2^24)%2^48")
  private static native double advance(double state);

  @Luau("($0//2^(48-$1)+2^31)%2^32-2^31")
  private static native int topBits(double state, int bits);

  @Luau("$0*$1//2^31")
  private static native int scale(int draw, int powerOfTwo);

  @Luau("longFromParts(0,$0*256,0)")
  private static native long shifted(int highWord);
}
