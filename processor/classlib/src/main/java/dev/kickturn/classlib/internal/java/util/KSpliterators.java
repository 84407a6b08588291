package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.streams.ObjectPipeline;
import dev.kickturn.classlib.internal.streams.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/** Adds what a stream over a spliterator needs. */
@Patch
public final class KSpliterators {
  private KSpliterators() {}

  public static <T> Spliterator<T> emptySpliterator() {
    return Collections.<T>emptyList().spliterator();
  }

  public static <T> Iterator<T> iterator(Spliterator<? extends T> items) {
    List<T> taken = new ArrayList<>();
    Source<T> source = () -> items.tryAdvance(taken::add) ? taken.remove(0) : Source.end();
    return new ObjectPipeline<>(source).iterator();
  }

  /** A spliterator that never splits. */
  public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
    private final long size;
    private final int characteristics;

    protected AbstractSpliterator(long size, int characteristics) {
      this.size = size;
      this.characteristics = characteristics;
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
      return null;
    }

    @Override
    public long estimateSize() {
      return size;
    }

    @Override
    public int characteristics() {
      return characteristics;
    }
  }
}
