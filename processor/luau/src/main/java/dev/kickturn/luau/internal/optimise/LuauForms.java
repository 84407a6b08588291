package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Simplifier;
import org.teavm.model.AccessLevel;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** The last pass, whose changes suit Luau but would be wrong in a method that is inlined. */
final class LuauForms {
  private final Analysis analysis;
  private final Operations operations;
  private final Optimiser optimiser;
  private final Program program;

  private LuauForms(Body body) {
    analysis = body.analysis();
    operations = body.operations();
    optimiser = body.optimiser();
    program = body.program();
  }

  static boolean run(Body body) {
    new LuauForms(body).apply(body.method());
    return true;
  }

  private void apply(MethodReader method) {
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof ExitInstruction exit && method.getName().equals("<init>")) {
        exit.setValueToReturn(program.variableAt(0)); // So that `new` is one expression.
      } else if (Operation.NULL_CHECK.equals(operations.of(instruction))) {
        leaveCheckToLuau(instruction);
      }
    }
  }

  /** Indexing nil fails by itself, so a check is free if the next thing done is to index. */
  private void leaveCheckToLuau(Instruction check) {
    Variable value = Instructions.uses(check).get(0);
    if (check.getNext() instanceof InvokeInstruction call
        && value.equals(call.getInstance())
        && isInMethodTable(analysis.method(call.getMethod()))) {
      call.setType(InvocationType.VIRTUAL);
    }
    for (Instruction next = check.getNext(); next != null; next = next.getNext()) {
      // A read of `this` may be dropped as unused, but `this` is never checked.
      if (value.equals(KnownFacts.dereferenced(next))) {
        next.setLocation(check.getLocation());
        check.delete();
        return;
      }
      if (!Simplifier.isConstant(next) && !(next instanceof GetFieldInstruction)) {
        return;
      }
    }
  }

  /** Where {@code super} named the method, the table may hold an override. */
  private boolean isInMethodTable(MethodReader method) {
    return !optimiser.isCalledBySuper(method.getReference())
        && method.getLevel() != AccessLevel.PRIVATE
        && !analysis.isSubtype(
            ValueType.parse(String.class), ValueType.object(method.getOwnerName()));
  }
}
