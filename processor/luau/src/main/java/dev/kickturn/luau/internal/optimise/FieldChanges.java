package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/** Tells whether an instruction of one program may change a field of a given object. */
final class FieldChanges {
  private final FieldWrites writes;
  private final Flow flow;
  private final @Nullable Instruction[] definitions;

  /** Where each phi and each caught exception gets its value. */
  private final Map<Variable, BasicBlock> starts = new HashMap<>();

  /** A field of an object, or a static one. */
  record Slot(@Nullable Variable object, FieldReference field) {
    Slot(GetFieldInstruction read) {
      this(read.getInstance(), read.getField());
    }
  }

  FieldChanges(Body body, Flow flow) {
    this.flow = flow;
    writes = body.optimiser().fieldWrites();
    definitions = Instructions.definitions(body.program());
    for (BasicBlock block : flow.order()) {
      block.getPhis().forEach(phi -> starts.put(phi.getReceiver(), block));
      starts.put(block.getExceptionVariable(), block);
    }
  }

  boolean mayChange(Instruction instruction, Slot slot) {
    if (!(instruction instanceof PutFieldInstruction write)) {
      return writes.callMayChange(instruction, slot.object(), slot.field());
    }
    Variable object = slot.object();
    return write.getField().equals(slot.field())
        && (object == null
            || !(isNewerThan(write.getInstance(), object)
                || isNewerThan(object, write.getInstance())));
  }

  /** Whether one object is surely made after another variable has got its own. */
  private boolean isNewerThan(Variable object, Variable other) {
    if (object.equals(other)
        || !(definitions[object.getIndex()] instanceof ConstructInstruction made)) {
      return false;
    }
    Instruction earlier = definitions[other.getIndex()];
    if (earlier instanceof ConstructInstruction) {
      return true;
    } else if (earlier == null) {
      BasicBlock block = starts.get(other);
      return block == null || flow.dominates(block, made.getBasicBlock());
    }
    List<Instruction> inBlock = Instructions.of(made.getBasicBlock());
    return flow.dominates(earlier.getBasicBlock(), made.getBasicBlock())
        && inBlock.indexOf(earlier) < inBlock.indexOf(made);
  }
}
