package dev.kickturn.luau.internal.overlay.java.util;

import dev.kickturn.luau.internal.overlay.Patch;
import java.util.ArrayList;
import java.util.Collection;

/** Gives the reverse of a deque the text of a collection. */
@Patch
public abstract class KReversedDeque<E> implements Collection<E> {
  @Override
  public String toString() {
    return new ArrayList<>(this).toString();
  }
}
