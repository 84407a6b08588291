package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.streams.ObjectPipeline;
import dev.kickturn.classlib.internal.streams.Sources;
import java.util.Collection;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;

/** Leads to the overlay's streams. */
@Patch
public interface KCollection<E> extends Iterable<E> {
  default Stream<E> stream() {
    return ObjectPipeline.sized(Sources.of(this));
  }

  default Stream<E> parallelStream() {
    return stream().parallel();
  }

  @Override
  @SuppressWarnings("unchecked")
  default Spliterator<E> spliterator() {
    return Spliterators.spliterator((Collection<E>) this, 0);
  }
}
