package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.common.DominatorTree;
import org.teavm.common.GraphUtils;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.model.util.ProgramUtils;

/**
 * An array that is made and filled only to be the last argument of one call.
 *
 * @param instructions those that make, fill and copy it
 */
record Varargs(List<Variable> items, List<Instruction> instructions) {
  private static final MethodReference COPY_OF =
      new MethodReference(Arrays.class, "copyOf", Object[].class, int.class, Object[].class);

  /** The program must have no copies of variables. */
  static Optional<Varargs> of(InvokeInstruction call) {
    Program program = call.getProgram();
    @Nullable Instruction[] definitions = Instructions.definitions(program);
    Variable passed = call.getArguments().get(call.getArguments().size() - 1);
    List<Instruction> own = new ArrayList<>();
    Instruction maker = definitions[passed.getIndex()];
    // Kotlin copies the array, to its own length.
    if (maker instanceof InvokeInstruction copy
        && copy.getMethod().equals(COPY_OF)
        && definitions[copy.getArguments().get(1).getIndex()] instanceof ArrayLengthInstruction size
        && definitions[size.getArray().getIndex()] instanceof UnwrapArrayInstruction unwrap
        && unwrap.getArray().equals(copy.getArguments().get(0))) {
      own.addAll(List.of(copy, size));
      maker = definitions[unwrap.getArray().getIndex()];
    }
    if (!(maker instanceof ConstructArrayInstruction array)
        || !array.getItemType().isObject(Object.class)) {
      return Optional.empty();
    }
    Instruction reader = own.isEmpty() ? call : own.get(0);
    own.add(array);
    Map<@Nullable Integer, PutElementInstruction> stores = new HashMap<>();
    for (Instruction instruction : Instructions.of(program)) {
      if (unwraps(instruction, array)) {
        own.add(instruction);
      } else if (instruction instanceof PutElementInstruction store
          && unwraps(definitions[store.getArray().getIndex()], array)) {
        // Of two stores to one place, the first then counts as a foreign use.
        stores.put(Instructions.intConstant(definitions, store.getIndex()), store);
      }
    }
    own.addAll(stores.values());
    Integer length = Instructions.intConstant(definitions, array.getSize());
    if (length == null
        || length != stores.size()
        || !IntStream.range(0, length).allMatch(stores::containsKey)
        || !areDoneBefore(stores.values(), reader)) {
      return Optional.empty();
    }
    List<Variable> items =
        stores.keySet().stream().sorted().map(stores::get).map(it -> it.getValue()).toList();
    return isUsedOnlyBy(own, call, items) ? Optional.of(new Varargs(items, own)) : Optional.empty();
  }

  private static boolean unwraps(
      @Nullable Instruction instruction, ConstructArrayInstruction array) {
    return instruction instanceof UnwrapArrayInstruction unwrap
        && unwrap.getArray().equals(array.getReceiver());
  }

  /** A block may be left half done, but only for a handler that does not guard the reader. */
  private static boolean areDoneBefore(Iterable<PutElementInstruction> stores, Instruction reader) {
    BasicBlock end = reader.getBasicBlock();
    DominatorTree dominators =
        GraphUtils.buildDominatorTree(ProgramUtils.buildControlFlowGraph(reader.getProgram()));
    List<Instruction> last = Instructions.of(end);
    for (Instruction store : stores) {
      BasicBlock block = store.getBasicBlock();
      if (!dominators.dominates(block.getIndex(), end.getIndex())
          || !handlers(block).equals(handlers(end))
          || last.indexOf(store) > last.indexOf(reader)) {
        return false;
      }
    }
    return true;
  }

  private static List<BasicBlock> handlers(BasicBlock block) {
    return block.getTryCatchBlocks().stream().map(TryCatchBlock::getHandler).toList();
  }

  private static boolean isUsedOnlyBy(
      List<Instruction> own, InvokeInstruction call, List<Variable> items) {
    int[] uses = Instructions.useCounts(call.getProgram());
    Set<Variable> made = new HashSet<>();
    uses[call.getArguments().get(call.getArguments().size() - 1).getIndex()]--;
    for (Instruction instruction : own) {
      Instructions.uses(instruction).forEach(used -> uses[used.getIndex()]--);
      Optional.ofNullable(Instructions.result(instruction)).ifPresent(made::add);
    }
    return made.stream().allMatch(it -> uses[it.getIndex()] == 0 && !items.contains(it));
  }
}
