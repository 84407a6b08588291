package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.common.DominatorTree;
import org.teavm.common.GraphUtils;
import org.teavm.model.BasicBlock;
import org.teavm.model.Incoming;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;
import org.teavm.model.util.ProgramUtils;

/** Where an inlined method returns true or false only to have that tested, jumps straight on. */
final class BooleanJumps {
  private BooleanJumps() {}

  static boolean run(Body body) {
    Program program = body.program();
    boolean changed = false;
    @Nullable Instruction[] definitions = Instructions.definitions(program);
    DominatorTree dominators =
        GraphUtils.buildDominatorTree(ProgramUtils.buildControlFlowGraph(program));
    int[] uses = Instructions.useCounts(program);
    for (BasicBlock block : program.getBasicBlocks()) {
      if (block.getPhis().size() == 1
          && block.getFirstInstruction() instanceof BranchingInstruction branch) {
        Phi phi = block.getPhis().get(0);
        boolean testsOnlyThePhi =
            branch.getOperand().equals(phi.getReceiver())
                && uses[phi.getReceiver().getIndex()] == 1
                && (branch.getCondition() == BranchingCondition.EQUAL
                    || branch.getCondition() == BranchingCondition.NOT_EQUAL);
        // Jumping past a loop's header could give the loop a second entry.
        if (testsOnlyThePhi
            && phi.getIncomings().stream()
                .allMatch(
                    it ->
                        isConstantJump(it, definitions)
                            && Flow.areProtectedAlike(it.getSource(), block)
                            && !dominators.dominates(
                                block.getIndex(), it.getSource().getIndex()))) {
          phi.getIncomings().forEach(incoming -> redirect(incoming, branch, definitions));
          changed = true;
        }
      }
    }
    if (changed) {
      new UnreachableBasicBlockEliminator().optimize(program);
    }
    return changed;
  }

  private static boolean isConstantJump(Incoming incoming, @Nullable Instruction[] definitions) {
    return incoming.getSource().getLastInstruction() instanceof JumpInstruction
        && Instructions.intConstant(definitions, incoming.getValue()) != null;
  }

  private static void redirect(
      Incoming incoming, BranchingInstruction branch, @Nullable Instruction[] definitions) {
    boolean zero =
        Integer.valueOf(0).equals(Instructions.intConstant(definitions, incoming.getValue()));
    BasicBlock target =
        zero == (branch.getCondition() == BranchingCondition.EQUAL)
            ? branch.getConsequent()
            : branch.getAlternative();
    ((JumpInstruction) incoming.getSource().getLastInstruction()).setTarget(target);
    for (Phi phi : target.getPhis()) {
      for (Incoming viaTest : List.copyOf(phi.getIncomings())) {
        if (viaTest.getSource().equals(branch.getBasicBlock())) {
          phi.getIncomings().add(Instructions.incoming(incoming.getSource(), viaTest.getValue()));
        }
      }
    }
  }
}
