package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Decides the branches, works out the ints and drops the index checks that {@link Ranges} can. */
final class KnownRanges {
  private final Operations operations;
  private final Ranges ranges;
  private final @Nullable Instruction[] definitions;
  private final Map<BranchingInstruction, Boolean> decided = new LinkedHashMap<>();

  private KnownRanges(Body body) {
    operations = body.operations();
    ranges = new Ranges(body, new Flow(body.program()), true);
    definitions = Instructions.definitions(body.program());
  }

  static boolean run(Body body) {
    KnownRanges pass = new KnownRanges(body);
    boolean changed = false;
    for (Instruction instruction : Instructions.of(body.program())) {
      changed |= pass.improve(instruction, instruction.getBasicBlock());
    }
    return Branches.decide(body.program(), pass.decided) || changed;
  }

  private boolean improve(Instruction instruction, BasicBlock block) {
    if (instruction instanceof BranchingInstruction branch) {
      decide(branch, block);
    } else if (instruction instanceof BinaryInstruction binary) {
      Integer value = ranges.at(binary.getReceiver(), block).constant();
      if (value != null) {
        Instructions.replace(binary, Instructions.constant(binary.getReceiver(), value));
        return true;
      }
    } else if (instruction instanceof InvokeInstruction call
        && CheckedOperations.checksIndex(operations.of(call))
        && isInBounds(call.getArguments().get(0), call.getArguments().get(1), block)) {
      CheckedOperations.dropIndexCheck(operations, call);
      return true;
    }
    return false;
  }

  private void decide(BranchingInstruction branch, BasicBlock block) {
    Comparison test = Comparison.of(branch, definitions);
    if (test != null) {
      int orders = ranges.orders(test.first(), test.second(), block);
      if (!test.allows(orders) || !test.negated().allows(orders)) {
        decided.put(branch, test.allows(orders));
      }
    }
  }

  private boolean isInBounds(Variable array, Variable index, BasicBlock block) {
    return ranges.at(index, block).min() >= 0
        && ranges.claimsOf(index, block).stream()
            .anyMatch(it -> it.orders() == Comparison.LESS && isLengthOf(array, it.second()));
  }

  private boolean isLengthOf(Variable array, @Nullable Variable number) {
    if (definitions[array.getIndex()] instanceof ConstructArrayInstruction made
        && made.getSize().equals(number)) {
      return true;
    }
    return number != null
        && definitions[number.getIndex()] instanceof InvokeInstruction call
        && Operation.ARRAY_LENGTH.equals(operations.of(call))
        && call.getArguments().get(0).equals(array);
  }
}
