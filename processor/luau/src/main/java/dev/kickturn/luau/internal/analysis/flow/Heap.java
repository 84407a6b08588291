package dev.kickturn.luau.internal.analysis.flow;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.ValueDependencyInfo;
import org.teavm.model.FieldReference;
import org.teavm.model.ValueType;

/** What fields and arrays hold, and the work that is left until all holders are complete. */
final class Heap {
  private static final String ITEMS = "[]";

  /** Keeps a build that will fail anyway from taking minutes. org.json needs under 100,000. */
  private static final int MOST_STEPS = 20_000_000;

  private record Slot(@Nullable Allocation owner, String name) {}

  private final Queue<Runnable> work = new ArrayDeque<>();
  private final Map<Slot, Holder> slots = new HashMap<>();
  private final Map<ValueType, Holder> instances = new HashMap<>();

  Holder newHolder() {
    return new Holder(work);
  }

  void later(Runnable step) {
    work.add(step);
  }

  /** False if it gave up. */
  boolean finish() {
    for (int steps = 0; steps < MOST_STEPS && !work.isEmpty(); steps++) {
      work.remove().run();
    }
    return work.isEmpty();
  }

  /** The field must be named as it is declared. A static one has no owner. */
  Holder field(@Nullable Allocation owner, FieldReference field) {
    return slot(owner, field.toString());
  }

  Holder items(Allocation array) {
    return slot(array, ITEMS);
  }

  void make(Allocation object, Holder target) {
    instancesOf(object.type()).add(object);
    target.add(object);
  }

  /** What Luau code hands over as this type: a new object, or any that there is of its class. */
  void receive(ValueType type, Holder target) {
    if (type instanceof ValueType.Array array) {
      make(Allocation.anywhere(type), target);
      receive(array.getItemType(), items(Allocation.anywhere(type)));
    } else if (type instanceof ValueType.Object) {
      make(Allocation.anywhere(type), target);
      instancesOf(type).flowTo(target);
    }
  }

  /** For a value that only the coarse analysis follows: any object of the classes that it found. */
  void assume(@Nullable ValueDependencyInfo value, Holder target) {
    for (ValueType type : value == null ? new ValueType[0] : value.getTypes()) {
      instancesOf(type).flowTo(target);
    }
  }

  private Holder instancesOf(ValueType type) {
    return instances.computeIfAbsent(type, absent -> newHolder());
  }

  private Holder slot(@Nullable Allocation owner, String name) {
    return slots.computeIfAbsent(new Slot(owner, name), absent -> newHolder());
  }
}
