package dev.kickturn.luau.internal.analysis.flow;

import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.ValueType;

/**
 * Stands for some of the objects of one class.
 *
 * @param site the instruction that makes them, or null if that does not tell them apart
 * @param client the instruction outside the standard library for whose sake they are made, which
 *     keeps the items of one collection apart from those of another
 */
record Allocation(ValueType type, @Nullable Instruction site, @Nullable Instruction client) {
  static Allocation anywhere(ValueType type) {
    return new Allocation(type, null, null);
  }

  /** The class that has its methods. */
  String className() {
    return type instanceof ValueType.Object object ? object.getClassName() : "java.lang.Object";
  }
}
