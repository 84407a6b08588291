package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;

/** TeaVM's leaves remove abstract. */
@Patch
public interface KIterator {
  default void remove() {
    throw new UnsupportedOperationException("remove");
  }
}
