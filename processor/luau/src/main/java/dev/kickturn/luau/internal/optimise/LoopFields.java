package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Simplifier;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.GetFieldInstruction;

/** Reads a field before a loop that reads it in every round and cannot change it. */
final class LoopFields {
  private final Body body;
  private final Flow flow;
  private final FieldChanges changes;

  private LoopFields(Body body) {
    this.body = body;
    flow = new Flow(body.program());
    changes = new FieldChanges(body, flow);
  }

  static boolean run(Body body) {
    LoopFields pass = new LoopFields(body);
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
          if (instruction instanceof GetFieldInstruction read
              && canReadAt(entry, read, loop)
              && all.stream().noneMatch(other -> mayChange(other, read))) {
            read.delete();
            entry.insertPrevious(read);
            changed = true;
          }
        }
      }
    }
    return changed;
  }

  /** The read must be unable to throw, or be the first thing that the loop does. */
  private boolean canReadAt(Instruction entry, GetFieldInstruction read, Flow.Loop loop) {
    Variable object = read.getInstance();
    if (object == null || loop.blocks().stream().anyMatch(it -> Instructions.defines(it, object))) {
      return false;
    }
    return object.getIndex() == 0
        || (read.getBasicBlock().equals(loop.header())
            && Flow.areProtectedAlike(loop.header(), entry.getBasicBlock())
            && Instructions.of(loop.header()).stream()
                .takeWhile(it -> !it.equals(read))
                .allMatch(Simplifier::isArithmetic));
  }

  /** A call that throws may have written anything, and the loop may catch that. */
  private boolean mayChange(Instruction instruction, GetFieldInstruction read) {
    return changes.mayChange(instruction, new FieldChanges.Slot(read))
        || (body.operations().runsJava(instruction)
            && !instruction.getBasicBlock().getTryCatchBlocks().isEmpty());
  }
}
