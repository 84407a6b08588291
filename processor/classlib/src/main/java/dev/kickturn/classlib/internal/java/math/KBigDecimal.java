package dev.kickturn.classlib.internal.java.math;

import dev.kickturn.classlib.internal.Patch;
import java.math.BigDecimal;

/** Mends the hash, on which the order of a hash map rests. */
@Patch
public abstract class KBigDecimal {
  @Override
  @SuppressWarnings("EqualsHashCode") // The original's equals stays.
  public int hashCode() {
    BigDecimal number = (BigDecimal) (Object) this;
    return 31 * number.unscaledValue().hashCode() + number.scale();
  }
}
