package dev.kickturn.classlib.internal.java.util;

import java.util.Set;

/** Java 21's interface, which the overlay cannot otherwise name. */
public interface KSequencedSet<E> extends KSequencedCollection<E>, Set<E> {
  @Override
  KSequencedSet<E> reversed();
}
