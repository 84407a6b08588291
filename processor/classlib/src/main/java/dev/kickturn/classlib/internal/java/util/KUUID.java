package dev.kickturn.classlib.internal.java.util;

import java.io.Serializable;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** UUID. The random ones come from an ordinary Random, so they are no secret. */
public final class KUUID implements Comparable<KUUID>, Serializable {
  private final long high;
  private final long low;

  public KUUID(long high, long low) {
    this.high = high;
    this.low = low;
  }

  public static KUUID randomUUID() {
    Random random = new Random();
    return new KUUID(
        (random.nextLong() & ~0xf000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE);
  }

  public static KUUID fromString(String text) {
    String[] groups = new String[5];
    int start = 0;
    for (int i = 0; i < groups.length; i++) {
      int dash = text.indexOf('-', start);
      if ((dash < 0) != (i == 4)) {
        throw new IllegalArgumentException("Invalid UUID string: " + text);
      }
      groups[i] = text.substring(start, dash < 0 ? text.length() : dash);
      start = dash + 1;
    }
    return new KUUID(
        bits(groups[0], 32) << 32 | bits(groups[1], 16) << 16 | bits(groups[2], 16),
        bits(groups[3], 16) << 48 | bits(groups[4], 48));
  }

  public long getMostSignificantBits() {
    return high;
  }

  public long getLeastSignificantBits() {
    return low;
  }

  public int version() {
    return (int) (high >> 12) & 15;
  }

  @Override
  public int compareTo(KUUID other) {
    return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KUUID id && high == id.high && low == id.low;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(high ^ low);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 32; i++) {
      if (i >= 8 && i <= 20 && i % 4 == 0) {
        text.append('-');
      }
      text.append("0123456789abcdef".charAt((int) ((i < 16 ? high : low) >> (60 - 4 * i)) & 15));
    }
    return text.toString();
  }

  private static long bits(String hex, int count) {
    return Long.parseLong(hex, 16) & ((1L << count) - 1);
  }
}
