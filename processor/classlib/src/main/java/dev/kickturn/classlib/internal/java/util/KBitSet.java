package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Mends the words, on which the hash rests, and leads to the overlay's streams. */
@Patch
public class KBitSet extends BitSet {
  @Override
  public long[] toLongArray() {
    long[] words = new long[(length() + 63) / 64];
    for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) {
      words[bit / 64] |= 1L << bit;
    }
    return words;
  }

  @Override
  public IntStream stream() {
    return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> nextSetBit(bit + 1));
  }
}
