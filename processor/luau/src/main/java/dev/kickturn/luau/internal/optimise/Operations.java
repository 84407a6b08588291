package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Simplifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Gives each {@link Operation} the name of a method that does not exist. */
public final class Operations {
  static final ValueType OBJECT = ValueType.parse(Object.class);

  private static final String OWNER = "<luau>";

  private final List<Operation> operations = new ArrayList<>();
  private final Map<Operation, Integer> numbers = new HashMap<>();

  /** The operation that a method stands for, or null if it is a real one. */
  public @Nullable Operation of(MethodReference method) {
    return method.getClassName().equals(OWNER)
            || method.getClassName().equals(Simplifier.ARITHMETIC)
        ? operations.get(Integer.parseInt(method.getName()))
        : null;
  }

  public @Nullable Operation of(@Nullable Instruction instruction) {
    return instruction instanceof InvokeInstruction call ? of(call.getMethod()) : null;
  }

  /** Whether it can go if its result is not used. */
  boolean isDroppable(InvokeInstruction call) {
    Operation operation = of(call);
    return operation != null ? operation.effect().compareTo(Effect.ACTS) < 0 : Boxes.isBoxing(call);
  }

  /** Whether any field may have changed afterwards. */
  boolean runsJava(Instruction instruction) {
    Operation operation = of(instruction);
    return operation != null
        ? operation.effect() == Effect.RUNS_JAVA
        : instruction instanceof InvokeInstruction || instruction instanceof InitClassInstruction;
  }

  /** A boolean operation is a Luau condition, and a void one a statement. */
  InvokeInstruction call(
      Operation operation, ValueType resultType, @Nullable Variable result, Variable... arguments) {
    int number = numbers.computeIfAbsent(operation, added -> operations.size());
    if (number == operations.size()) {
      operations.add(operation);
    }
    ValueType[] signature = new ValueType[arguments.length + 1];
    Arrays.fill(signature, OBJECT);
    signature[arguments.length] = resultType;
    String owner = operation.effect() == Effect.NONE ? Simplifier.ARITHMETIC : OWNER;
    return Instructions.call(
        result, new MethodReference(owner, Integer.toString(number), signature), arguments);
  }

  InvokeInstruction statement(Operation operation, Variable... arguments) {
    return call(operation, ValueType.VOID, null, arguments);
  }
}
