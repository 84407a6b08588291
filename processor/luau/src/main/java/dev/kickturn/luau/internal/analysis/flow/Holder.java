package dev.kickturn.luau.internal.analysis.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The objects that a variable, a field or an array can hold. They only ever grow. */
final class Holder {
  private final Queue<Runnable> work;
  private final Set<Allocation> objects = new HashSet<>();
  private final Set<Holder> targets = new HashSet<>();
  private final List<Consumer<Allocation>> readers = new ArrayList<>();

  /** Readers are called from this queue, so that a long chain of holders needs no deep stack. */
  Holder(Queue<Runnable> work) {
    this.work = work;
  }

  void add(Allocation object) {
    if (objects.add(object)) {
      readers.forEach(reader -> work.add(() -> reader.accept(object)));
    }
  }

  /** For each object that it has now or gets later. */
  void forEach(Consumer<Allocation> reader) {
    readers.add(reader);
    objects.forEach(object -> work.add(() -> reader.accept(object)));
  }

  void flowTo(Holder target) {
    if (targets.add(target)) {
      forEach(target::add);
    }
  }

  void flowTo(Holder target, Predicate<Allocation> passes) {
    forEach(
        object -> {
          if (passes.test(object)) {
            target.add(object);
          }
        });
  }
}
