package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.TextLocation;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.RaiseInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;

/** Cuts a block short with a throw. */
public final class Throws {
  private Throws() {}

  /** Replaces an instruction and the rest of its block. Finish with {@link #dropUnreachable}. */
  public static void insteadOf(Instruction first, Class<? extends Throwable> type, String message) {
    BasicBlock block = first.getBasicBlock();
    TextLocation location = first.getLocation();
    Instructions.successors(block).forEach(next -> next.removeIncomingsFrom(block));
    Set<Variable> lost = new HashSet<>();
    while (first.getBasicBlock() != null) {
      Variable result = Instructions.result(block.getLastInstruction());
      if (result != null) {
        lost.add(result);
      }
      block.getLastInstruction().delete();
    }
    for (TryCatchBlock attempt : block.getTryCatchBlocks()) {
      for (Phi phi : attempt.getHandler().getPhis()) {
        phi.getIncomings().removeIf(it -> it.getSource() == block && lost.contains(it.getValue()));
      }
    }

    StringConstantInstruction text = new StringConstantInstruction();
    text.setConstant(message);
    text.setReceiver(block.getProgram().createVariable());
    ConstructInstruction construct = new ConstructInstruction();
    construct.setType(type.getName());
    construct.setReceiver(block.getProgram().createVariable());
    MethodReference constructor = new MethodReference(type, "<init>", String.class, void.class);
    Instruction call =
        Instructions.callOn(construct.getReceiver(), constructor, text.getReceiver());
    RaiseInstruction raise = new RaiseInstruction();
    raise.setException(construct.getReceiver());
    for (Instruction added : List.of(text, construct, call, raise)) {
      added.setLocation(location);
      block.add(added);
    }
  }

  public static void dropUnreachable(Program program) {
    new UnreachableBasicBlockEliminator().optimize(program);
  }
}
