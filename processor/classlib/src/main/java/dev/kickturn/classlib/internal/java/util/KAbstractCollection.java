package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Mends toArray, which must leave the rest of a roomy array alone, and the searches, in which the
 * argument is the one that is asked.
 */
@Patch
public abstract class KAbstractCollection<E> implements Collection<E> {
  @Override
  public boolean contains(@Nullable Object wanted) {
    for (E item : this) {
      if (wanted == null ? item == null : wanted.equals(item)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean remove(@Nullable Object wanted) {
    for (Iterator<E> items = iterator(); items.hasNext(); ) {
      E item = items.next();
      if (wanted == null ? item == null : wanted.equals(item)) {
        items.remove();
        return true;
      }
    }
    return false;
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // Null marks the end.
  public <T> T[] toArray(T[] room) {
    int size = size();
    T[] array =
        room.length < size
            ? (T[]) java.lang.reflect.Array.newInstance(room.getClass().getComponentType(), size)
            : room;
    int index = 0;
    for (E item : this) {
      array[index++] = (T) item;
    }
    if (index < array.length) {
      array[index] = null;
    }
    return array;
  }
}
