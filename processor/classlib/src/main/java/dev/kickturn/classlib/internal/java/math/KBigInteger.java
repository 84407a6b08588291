package dev.kickturn.classlib.internal.java.math;

import dev.kickturn.classlib.internal.Patch;
import java.math.BigInteger;

/** Mends the hash, on which the order of a hash map rests. */
@Patch
public abstract class KBigInteger {
  @Override
  @SuppressWarnings("EqualsHashCode") // The original's equals stays.
  public int hashCode() {
    BigInteger number = (BigInteger) (Object) this;
    BigInteger magnitude = number.abs();
    int hash = 0;
    for (int word = (magnitude.bitLength() + 31) / 32 - 1; word >= 0; word--) {
      hash = 31 * hash + magnitude.shiftRight(32 * word).intValue();
    }
    return hash * number.signum();
  }
}
