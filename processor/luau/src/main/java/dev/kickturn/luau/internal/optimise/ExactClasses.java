package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Support;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.IsInstanceInstruction;

/** Binds the calls and settles the casts and tests of an object that the method has just made. */
final class ExactClasses {
  private ExactClasses() {}

  /** The class of the object that an instruction makes, if it makes one. */
  static @Nullable String madeBy(@Nullable Instruction instruction) {
    if (instruction instanceof InvokeInstruction call && Boxes.isBoxing(call)) {
      return call.getMethod().getClassName();
    }
    return instruction instanceof ConstructInstruction construct ? construct.getType() : null;
  }

  /** What a call runs on an object of this class, if that is a method in Java. */
  static Optional<MethodReader> target(Analysis analysis, InvokeInstruction call, String type) {
    return analysis
        .implementation(type, call.getMethod().getDescriptor())
        .map(analysis::method)
        .filter(method -> Support.template(method).isEmpty());
  }

  static boolean run(Body body) {
    boolean changed = false;
    @Nullable Instruction[] definitions = Instructions.definitions(body.program());
    for (Instruction instruction : Instructions.of(body.program())) {
      if (instruction instanceof InvokeInstruction
          || instruction instanceof IsInstanceInstruction) {
        List<Variable> operands = Instructions.operands(instruction);
        String type = operands.isEmpty() ? null : madeBy(definitions[operands.get(0).getIndex()]);
        changed |= type != null && settle(body, instruction, operands.get(0), type);
      }
    }
    return changed;
  }

  /** Returns whether knowing the class of its first operand has improved an instruction. */
  static boolean settle(Body body, Instruction instruction, Variable object, String type) {
    Analysis analysis = body.analysis();
    Variable result = Instructions.result(instruction);
    if (instruction instanceof IsInstanceInstruction test) {
      boolean is = analysis.isSubtype(ValueType.object(type), test.getType());
      Instructions.replace(test, Instructions.constant(test.getReceiver(), is ? 1 : 0));
      return true;
    } else if (body.operations().of(instruction) instanceof Operation.Cast cast
        && analysis.isSubtype(ValueType.object(type), cast.target())) {
      Variable copy = result != null ? result : body.program().createVariable();
      Instructions.replace(instruction, Instructions.assign(copy, object));
      return true;
    } else if (instruction instanceof InvokeInstruction call
        && call.getType() == InvocationType.VIRTUAL) {
      Optional<MethodReader> target = target(analysis, call, type);
      if (target.isPresent()) {
        call.setType(InvocationType.SPECIAL);
        call.setMethod(target.get().getReference());
        return true;
      }
    }
    return false;
  }
}
