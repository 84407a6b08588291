package dev.kickturn.classlib.internal.streams;

import java.util.NoSuchElementException;

/** An iterator's view of a source: it must know whether there is an item before it gives it. */
class Lookahead<T> {
  private final Source<T> source;
  private T item = Source.end();
  private boolean hasLooked;

  Lookahead(Source<T> source) {
    this.source = source;
  }

  public boolean hasNext() {
    if (!hasLooked) {
      item = source.next();
      hasLooked = true;
    }
    return !Source.isEnd(item);
  }

  T take() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    hasLooked = false;
    return item;
  }
}
