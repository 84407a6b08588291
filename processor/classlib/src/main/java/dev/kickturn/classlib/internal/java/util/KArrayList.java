package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Callbacks;
import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.classlib.internal.collections.Sorting;
import dev.kickturn.classlib.internal.streams.ObjectPipeline;
import dev.kickturn.classlib.internal.streams.Source;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * ArrayList on a Luau table, which grows by itself. In the author's code its common methods are
 * inlined, and a for-each loop over it makes no iterator.
 */
@Unchecked
public class KArrayList extends AbstractList<@Nullable Object>
    implements RandomAccess, Cloneable, Serializable {
  private @Nullable Object[] items = noItems();
  private int size;

  @Inline
  public KArrayList() {}

  @Inline
  public KArrayList(int capacity) {
    if (capacity < 0) {
      throw illegalCapacity(capacity);
    }
  }

  public KArrayList(Collection<?> source) {
    if (source instanceof KArrayList list) {
      items = copyOf(list.items);
      size = list.size;
      return;
    }
    for (Object item : source) {
      items[size++] = item;
    }
  }

  public void ensureCapacity(int capacity) {}

  public void trimToSize() {
    modCount++;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  @Inline
  public boolean isEmpty() {
    return size == 0;
  }

  @Override
  @Inline
  public @Nullable Object get(int index) {
    checkIndex(index);
    return items[index];
  }

  @Override
  public @Nullable Object set(int index, @Nullable Object item) {
    checkIndex(index);
    Object old = items[index];
    items[index] = item;
    return old;
  }

  @Override
  @Inline
  public boolean add(@Nullable Object item) {
    int index = size;
    items[index] = item;
    size = index + 1;
    modCount++;
    return true;
  }

  @Override
  public void add(int index, @Nullable Object item) {
    if (index < 0 || index > size) {
      throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
    move(items, index, size, index + 1);
    items[index] = item;
    size++;
    modCount++;
  }

  /** The source is read first, since it may be this list. */
  @Override
  public boolean addAll(Collection<?> source) {
    Object[] added = source.toArray();
    for (Object item : added) {
      items[size++] = item;
    }
    modCount++;
    return added.length > 0;
  }

  @Override
  public boolean addAll(int index, Collection<?> source) {
    if (index < 0 || index > size) {
      throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
    Object[] added = source.toArray();
    move(items, index, size, index + added.length);
    for (int offset = 0; offset < added.length; offset++) {
      items[index + offset] = added[offset];
    }
    size += added.length;
    modCount++;
    return added.length > 0;
  }

  @Override
  @Inline
  public @Nullable Object remove(int index) {
    checkIndex(index);
    Object old = items[index];
    move(items, index + 1, size, index);
    items[--size] = null;
    modCount++;
    return old;
  }

  /** The test sees the whole list, as in the JDK, since nothing is removed until it has run. */
  @Override
  public boolean removeIf(Predicate<? super @Nullable Object> test) {
    int expectedChanges = modCount;
    @Nullable Object[] kept = noItems();
    int count = 0;
    for (int index = 0; index < size; index++) {
      Object item = items[index];
      if (!test.test(item)) {
        kept[count++] = item;
      }
      checkUnchanged(expectedChanges);
    }
    if (count == size) {
      return false;
    }
    items = kept;
    size = count;
    modCount++;
    return true;
  }

  @Override
  public void forEach(Consumer<? super @Nullable Object> action) {
    int expectedChanges = modCount;
    for (int index = 0; index < size; index++) {
      action.accept(items[index]);
      checkUnchanged(expectedChanges);
    }
  }

  /** It counts as a change, as in the JDK, although the size stays. */
  @Override
  public void replaceAll(UnaryOperator<@Nullable Object> operator) {
    Objects.requireNonNull(operator);
    int expectedChanges = modCount;
    for (int index = 0; index < size; index++) {
      items[index] = operator.apply(items[index]);
      checkUnchanged(expectedChanges);
    }
    modCount++;
  }

  @Override
  public void sort(@Nullable Comparator<? super @Nullable Object> order) {
    // On a copy, since an order that throws would leave items missing or doubled.
    int expectedChanges = modCount;
    @Nullable Object[] sorted = copyOf(items);
    Sorting.sort(sorted, 0, size, order);
    checkUnchanged(expectedChanges);
    items = sorted;
    modCount++;
  }

  @Override
  public void clear() {
    items = noItems();
    size = 0;
    modCount++;
  }

  @Override
  @Inline
  public Iterator<@Nullable Object> iterator() {
    return new Cursor(this);
  }

  @Inline
  @Override
  public Stream<@Nullable Object> stream() {
    return ObjectPipeline.sized(new Items(this));
  }

  @Override
  public Object clone() {
    KArrayList copy = shallowCopy();
    copy.items = copyOf(items);
    return copy;
  }

  /** A bare table, which has no class or length for Java. */
  @Luau(value = "{}", effect = Effect.MAKES_EMPTY_ARRAY)
  private static @Nullable Object[] noItems() {
    return new Object[0];
  }

  @Luau("table.clone($0)")
  private static @Nullable Object[] copyOf(@Nullable Object[] items) {
    return items;
  }

  @Luau("cloneObject($0)")
  private KArrayList shallowCopy() {
    return this;
  }

  @Inline
  private void checkUnchanged(int expectedChanges) {
    if (modCount != expectedChanges) {
      throw Cursor.failure(true);
    }
  }

  @Inline
  private void checkIndex(int index) {
    if (index < 0 || index >= size) {
      throw outOfBounds(index);
    }
  }

  private static RuntimeException illegalCapacity(int capacity) {
    return new IllegalArgumentException("Illegal Capacity: " + capacity);
  }

  private RuntimeException outOfBounds(int index) {
    return new IndexOutOfBoundsException(Callbacks.outOfBounds(index, size));
  }

  @Luau("table.move($0,$1+1,$2,$3+1)")
  private static native void move(@Nullable Object[] items, int from, int end, int to);

  /** A stream's source. */
  @Unchecked
  private static final class Items implements Source<@Nullable Object> {
    private final KArrayList list;
    private int next;

    /** Like the JDK, it looks at the list only when the first item is wanted. */
    private int expectedChanges;

    @Inline
    Items(KArrayList list) {
      this.list = list;
    }

    @Inline
    @Override
    @SuppressWarnings("NullAway") // An item may be null.
    public Object next() {
      KArrayList list = this.list;
      if (next == 0) {
        expectedChanges = list.modCount;
      }
      return next < list.size && list.modCount == expectedChanges
          ? list.items[next++]
          : endOf(list, expectedChanges);
    }

    /** It stays a call, since a throw would tangle the loop that next is inlined into. */
    private static Object endOf(KArrayList list, int expectedChanges) {
      list.checkUnchanged(expectedChanges);
      return Source.end();
    }
  }

  @Unchecked
  private static final class Cursor implements Iterator<@Nullable Object> {
    private final KArrayList list;
    private int next;
    private int expectedChanges;
    private int expectedSize;
    private final @Nullable Object[] items;
    private boolean canRemove;

    @Inline
    Cursor(KArrayList list) {
      this.list = list;
      items = list.items;
      expectedChanges = list.modCount;
      expectedSize = list.size;
    }

    /**
     * This is {@code next != list.size}, in a form that lets a loop which changes nothing count.
     */
    @Override
    @Inline
    public boolean hasNext() {
      return next < list.size || (list.modCount != expectedChanges && next != list.size);
    }

    @Override
    @Inline
    public @Nullable Object next() {
      int index = next;
      if (list.modCount != expectedChanges || index == expectedSize) {
        throw failure(list.modCount != expectedChanges);
      }
      next = index + 1;
      canRemove = true;
      return items[index];
    }

    @Override
    public void remove() {
      if (!canRemove) {
        throw new IllegalStateException();
      }
      if (list.modCount != expectedChanges) {
        throw failure(true);
      }
      list.remove(--next);
      expectedSize--;
      expectedChanges = list.modCount;
      canRemove = false;
    }

    private static RuntimeException failure(boolean changed) {
      return changed ? new ConcurrentModificationException() : new NoSuchElementException();
    }
  }
}
