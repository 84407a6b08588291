package dev.kickturn.classlib.internal.java.util.concurrent;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.ListView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The changes that a list usually makes through its iterator, which this one's cannot. */
@Patch
public class KCopyOnWriteArrayList<E> extends CopyOnWriteArrayList<E> {
  @Override
  public void sort(@Nullable Comparator<? super E> order) {
    change(items -> items.sort(order));
  }

  @Override
  public void replaceAll(UnaryOperator<E> replacement) {
    change(items -> items.replaceAll(replacement));
  }

  @Override
  public boolean removeIf(Predicate<? super E> test) {
    int before = size();
    change(items -> items.removeIf(test));
    return size() != before;
  }

  @Override
  public List<E> subList(int from, int to) {
    return new ListView<>(this).subList(from, to);
  }

  private void change(Consumer<List<E>> action) {
    List<E> items = new ArrayList<>(this);
    action.accept(items);
    clear();
    addAll(items);
  }
}
