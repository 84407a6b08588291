package dev.kickturn.luau.internal.analysis.flow;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;

/**
 * What a method that is written in Luau may give back. A plain Object among its arguments may be a
 * table, in which it may store the others, and from which it may take whatever was stored.
 */
final class NativeFlow {
  private static final ValueType OBJECT = ValueType.parse(Object.class);

  private NativeFlow() {}

  /** Returns the holder for all of its arguments. */
  static Holder follow(
      ObjectFlow flow, MethodReader method, @Nullable Instruction client, Holder result) {
    Heap heap = flow.heap;
    ValueType type = method.getResultType();
    Holder within = heap.newHolder();
    if (!type.equals(ValueType.VOID) && !type.equals(OBJECT) && !flow.isContainer(type)) {
      heap.receive(type, result);
      return within;
    }
    within.forEach(
        object -> {
          if (object.type().equals(OBJECT)) {
            heap.items(object).flowTo(within);
            within.flowTo(heap.items(object));
          }
        });
    if (type.equals(OBJECT)) {
      Allocation table = new Allocation(OBJECT, null, client);
      within.add(table);
      result.add(table);
    } else if (type instanceof ValueType.Object
        && Arrays.asList(method.getParameterTypes()).contains(OBJECT)) {
      heap.make(new Allocation(type, null, client), result);
      within.flowTo(result, object -> flow.isInstance(object, type));
    } else {
      heap.receive(type, result);
    }
    return within;
  }

  /** The two whose results are not of just their declared class. */
  static void followSpecial(
      Heap heap, MethodDependencyInfo coarse, @Nullable Instruction client, Holder result) {
    String name = coarse.getReference().getClassName() + "." + coarse.getReference().getName();
    if (name.equals("java.lang.Class.values")) {
      heap.assume(coarse.getResult(), result);
    } else if (name.equals("java.lang.reflect.Array.allocate")) {
      for (ValueType type : coarse.getResult().getTypes()) {
        heap.make(new Allocation(type, null, client), result);
      }
    }
  }
}
