package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.ReadOnlySet;
import java.util.Collection;
import java.util.Set;

/** The immutable sets. */
@Patch
@SuppressWarnings("unchecked") // The arrays are of Object, and stay inside.
public interface KSet {
  static <E> Set<E> of() {
    return ReadOnlySet.immutable(false);
  }

  static <E> Set<E> of(E a) {
    return ReadOnlySet.immutable(false, a);
  }

  static <E> Set<E> of(E a, E b) {
    return ReadOnlySet.immutable(false, a, b);
  }

  static <E> Set<E> of(E a, E b, E c) {
    return ReadOnlySet.immutable(false, a, b, c);
  }

  static <E> Set<E> of(E a, E b, E c, E d) {
    return ReadOnlySet.immutable(false, a, b, c, d);
  }

  static <E> Set<E> of(E a, E b, E c, E d, E e) {
    return ReadOnlySet.immutable(false, a, b, c, d, e);
  }

  static <E> Set<E> of(E a, E b, E c, E d, E e, E f) {
    return ReadOnlySet.immutable(false, a, b, c, d, e, f);
  }

  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g) {
    return ReadOnlySet.immutable(false, a, b, c, d, e, f, g);
  }

  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
    return ReadOnlySet.immutable(false, a, b, c, d, e, f, g, h);
  }

  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
    return ReadOnlySet.immutable(false, a, b, c, d, e, f, g, h, i);
  }

  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return ReadOnlySet.immutable(false, a, b, c, d, e, f, g, h, i, j);
  }

  static <E> Set<E> of(E[] items) {
    return ReadOnlySet.immutable(false, items);
  }

  static <E> Set<E> copyOf(Collection<E> items) {
    return ReadOnlySet.immutable(true, (E[]) items.toArray());
  }
}
