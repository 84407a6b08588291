package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.Program;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;

/** Replaces branches whose outcome is known by jumps. */
final class Branches {
  private Branches() {}

  /** Returns whether there were any. Each maps to whether it is taken. */
  static boolean decide(Program program, Map<BranchingInstruction, Boolean> outcomes) {
    outcomes.forEach(Branches::decide);
    if (!outcomes.isEmpty()) {
      new UnreachableBasicBlockEliminator().optimize(program);
    }
    return !outcomes.isEmpty();
  }

  private static void decide(BranchingInstruction branch, boolean taken) {
    BasicBlock from = branch.getBasicBlock();
    BasicBlock kept = taken ? branch.getConsequent() : branch.getAlternative();
    BasicBlock lost = taken ? branch.getAlternative() : branch.getConsequent();
    if (!lost.equals(kept)) {
      lost.getPhis().forEach(phi -> phi.getIncomings().removeIf(it -> it.getSource().equals(from)));
    }
    JumpInstruction jump = new JumpInstruction();
    jump.setTarget(kept);
    Instructions.replace(branch, jump);
  }
}
