package dev.kickturn.luau.internal.overlay.java.util;

import dev.kickturn.luau.internal.overlay.Patch;
import java.util.Collection;

/** Mends toArray, which must leave the rest of a roomy array alone. */
@Patch
public abstract class KAbstractCollection<E> implements Collection<E> {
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
