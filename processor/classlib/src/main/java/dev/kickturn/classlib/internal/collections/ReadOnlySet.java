package dev.kickturn.classlib.internal.collections;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows a set, and refuses every change. */
public class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
  public ReadOnlySet(Set<? extends E> items) {
    super(items);
  }

  /** What {@code Set.of} gives, which refuses even to look for null. */
  @SafeVarargs
  public static <E> Set<E> immutable(boolean skipsDuplicates, E... items) {
    Set<E> set = new HashSet<>();
    for (E item : items) {
      if (!set.add(Objects.requireNonNull(item)) && !skipsDuplicates) {
        throw new IllegalArgumentException("duplicate element: " + item);
      }
    }
    return new ReadOnlySet<>(set) {
      @Override
      public boolean contains(Object item) {
        return super.contains(Objects.requireNonNull(item));
      }
    };
  }

  @Override
  @SuppressWarnings("UndefinedEquals") // The items are a set.
  public boolean equals(@Nullable Object other) {
    return items.equals(other);
  }

  @Override
  public int hashCode() {
    return items.hashCode();
  }
}
