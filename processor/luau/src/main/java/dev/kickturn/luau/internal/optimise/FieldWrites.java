package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/** Which fields an instruction may have changed, if it ends without throwing. */
final class FieldWrites {
  private final Optimiser optimiser;

  /** For each method, the fields that it writes of objects other than new ones; empty for any. */
  private final Map<MethodReference, Optional<Set<FieldReference>>> byMethod = new HashMap<>();

  FieldWrites(Optimiser optimiser) {
    this.optimiser = optimiser;
  }

  /** Whether anything but a write in the instruction itself may change a field. */
  boolean callMayChange(Instruction instruction, @Nullable Variable object, FieldReference field) {
    if (!optimiser.operations().runsJava(instruction)) {
      return false;
    } else if (instruction instanceof InvokeInstruction call
        && isConstructor(call.getMethod())
        && call.getInstance().equals(object)) {
      return true;
    }
    return (object == null || !optimiser.analysis().field(field).hasModifier(ElementModifier.FINAL))
        && writtenBy(instruction).map(fields -> fields.contains(field)).orElse(true);
  }

  private Optional<Set<FieldReference>> writtenBy(Instruction instruction) {
    if (!(instruction instanceof InvokeInstruction call) || !optimiser.hasBody(call)) {
      return Optional.empty();
    }
    MethodReference method = call.getMethod();
    // A method that calls itself finds this first answer.
    if (byMethod.putIfAbsent(method, Optional.empty()) == null) {
      byMethod.put(method, writtenBy(method));
    }
    return byMethod.getOrDefault(method, Optional.empty());
  }

  private Optional<Set<FieldReference>> writtenBy(MethodReference method) {
    Program program = optimiser.optimised(optimiser.analysis().method(method));
    @Nullable Instruction[] definitions = Instructions.definitions(program);
    Flow flow = new Flow(program);
    List<BasicBlock> exits =
        flow.order().stream()
            .filter(block -> block.getLastInstruction() instanceof ExitInstruction)
            .toList();
    Set<FieldReference> fields = new HashSet<>();
    for (BasicBlock block : flow.leadingTo(exits, null)) {
      for (Instruction instruction : block) {
        if (instruction instanceof PutFieldInstruction write) {
          Variable object = write.getInstance();
          boolean isNew =
              object != null
                  && (definitions[object.getIndex()] instanceof ConstructInstruction
                      || (object.getIndex() == 0 && isConstructor(method)));
          if (!isNew) {
            fields.add(write.getField());
          }
        } else if (optimiser.operations().runsJava(instruction)) {
          // A call that is caught may have written more before it threw.
          Optional<Set<FieldReference>> more =
              block.getTryCatchBlocks().isEmpty() ? writtenBy(instruction) : Optional.empty();
          if (more.isEmpty()) {
            return more;
          }
          fields.addAll(more.get());
        }
      }
    }
    return Optional.of(fields);
  }

  private static boolean isConstructor(MethodReference method) {
    return method.getName().equals("<init>");
  }
}
