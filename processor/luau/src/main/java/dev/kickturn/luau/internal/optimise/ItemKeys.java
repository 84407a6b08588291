package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;

/** An item's key in Luau is its index plus 1. Where the method has that sum anyway, it is used. */
final class ItemKeys {
  private static final Operation READ = new Operation.Inline("$0[$1]", Effect.READS);
  private static final Operation WRITE = new Operation.Inline("$0[$1]=$2", Effect.ACTS);

  private ItemKeys() {}

  static boolean run(Body body) {
    Operations operations = body.operations();
    Flow flow = new Flow(body.program());
    @Nullable Instruction[] definitions = Instructions.definitions(body.program());
    Map<Variable, InvokeInstruction> successors = new HashMap<>();
    boolean changed = false;
    for (BasicBlock block : flow.order()) {
      for (Instruction instruction : Instructions.of(block)) {
        Operation operation = operations.of(instruction);
        if (Operation.SUM_IN_RANGE.equals(operation)
            && instruction instanceof InvokeInstruction sum
            && Integer.valueOf(1)
                .equals(Instructions.intConstant(definitions, sum.getArguments().get(1)))) {
          successors.put(sum.getArguments().get(0), sum);
        } else if (CheckedOperations.isUncheckedAccess(operation)
            && instruction instanceof InvokeInstruction access) {
          InvokeInstruction sum = successors.get(access.getArguments().get(1));
          if (sum != null
              && (sum.getBasicBlock().equals(block)
                  || flow.endsBefore(sum.getBasicBlock(), block))) {
            useKey(operations, access, sum.getReceiver());
            changed = true;
          }
        }
      }
    }
    return changed;
  }

  private static void useKey(Operations operations, InvokeInstruction access, Variable key) {
    Variable[] operands = access.getArguments().toArray(Variable[]::new);
    operands[1] = key;
    Instructions.replace(
        access,
        operations.call(
            operands.length > 2 ? WRITE : READ,
            access.getMethod().getReturnType(),
            access.getReceiver(),
            operands));
  }
}
