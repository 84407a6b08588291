package dev.kickturn.luau.overlay.java.util;

import dev.kickturn.luau.overlay.Patch;

/** TeaVM's leaves remove abstract. */
@Patch
public interface KIterator {
  default void remove() {
    throw new UnsupportedOperationException("remove");
  }
}
