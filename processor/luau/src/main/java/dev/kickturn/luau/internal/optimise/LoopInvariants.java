package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Simplifier;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.instructions.GetFieldInstruction;

/** Moves before a loop the reads, null checks and operations that are the same in every round. */
final class LoopInvariants {
  private final Body body;
  private final Flow flow;
  private final FieldChanges changes;

  private LoopInvariants(Body body) {
    this.body = body;
    flow = new Flow(body.program());
    changes = new FieldChanges(body, flow);
  }

  static boolean run(Body body) {
    LoopInvariants pass = new LoopInvariants(body);
    boolean changed = false;
    for (Flow.Loop loop : pass.flow.loops()) {
      Instruction entry = pass.flow.entryOf(loop);
      changed |= entry != null && pass.hoistFrom(loop, entry);
    }
    return changed;
  }

  private boolean hoistFrom(Flow.Loop loop, Instruction entry) {
    boolean changed = false;
    List<Instruction> all =
        loop.blocks().stream().flatMap(it -> Instructions.of(it).stream()).toList();
    for (BasicBlock block : flow.order()) {
      if (loop.blocks().contains(block)
          && loop.latches().stream().allMatch(latch -> flow.dominates(block, latch))) {
        for (Instruction instruction : Instructions.of(block)) {
          if (canRunAt(entry, instruction, loop) && isInvariant(instruction, loop, all)) {
            instruction.delete();
            entry.insertPrevious(instruction);
            changed = true;
          }
        }
      }
    }
    return changed;
  }

  private boolean isInvariant(Instruction instruction, Flow.Loop loop, List<Instruction> all) {
    Operation operation = body.operations().of(instruction);
    boolean movable =
        instruction instanceof GetFieldInstruction read
            ? read.getInstance() != null && all.stream().noneMatch(other -> mayChange(other, read))
            : Operation.NULL_CHECK.equals(operation)
                || (operation != null && operation.effect() == Effect.NONE);
    return movable
        && Instructions.uses(instruction).stream()
            .noneMatch(
                used -> loop.blocks().stream().anyMatch(it -> Instructions.defines(it, used)));
  }

  /** All but a read of {@code this} may throw or need a check, and so must open the loop. */
  private static boolean canRunAt(Instruction entry, Instruction instruction, Flow.Loop loop) {
    return (instruction instanceof GetFieldInstruction read
            && read.getInstance() != null
            && read.getInstance().getIndex() == 0)
        || (instruction.getBasicBlock().equals(loop.header())
            && Flow.areProtectedAlike(loop.header(), entry.getBasicBlock())
            && Instructions.of(loop.header()).stream()
                .takeWhile(it -> !it.equals(instruction))
                .allMatch(Simplifier::isArithmetic));
  }

  /** A call that throws may have written anything, and the loop may catch that. */
  private boolean mayChange(Instruction instruction, GetFieldInstruction read) {
    return changes.mayChange(instruction, new FieldChanges.Slot(read))
        || (body.operations().runsJava(instruction)
            && !instruction.getBasicBlock().getTryCatchBlocks().isEmpty());
  }
}
