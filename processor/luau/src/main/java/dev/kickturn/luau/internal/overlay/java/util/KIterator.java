package dev.kickturn.luau.internal.overlay.java.util;

import dev.kickturn.luau.internal.overlay.Patch;

/** TeaVM's leaves remove abstract. */
@Patch
public interface KIterator {
  default void remove() {
    throw new UnsupportedOperationException("remove");
  }
}
