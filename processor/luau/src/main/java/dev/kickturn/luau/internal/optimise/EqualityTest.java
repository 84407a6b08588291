package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** A branch on whether two ints are equal, which TeaVM writes as a comparison and a test of it. */
record EqualityTest(
    Instruction branch,
    Variable first,
    Variable second,
    BasicBlock ifEqual,
    BasicBlock ifDifferent) {

  static @Nullable EqualityTest of(Instruction instruction, @Nullable Instruction[] definitions) {
    if (!(instruction instanceof BranchingInstruction branch)
        || branch.getConsequent().equals(branch.getAlternative())
        || !(definitions[branch.getOperand().getIndex()] instanceof BinaryInstruction compare)
        || compare.getOperandType() != NumericOperandType.INT
        || !Instructions.isComparison(compare)) {
      return null;
    }
    boolean takenIfEqual = branch.getCondition() == BranchingCondition.EQUAL;
    if (!takenIfEqual && branch.getCondition() != BranchingCondition.NOT_EQUAL) {
      return null;
    }
    return new EqualityTest(
        branch,
        compare.getFirstOperand(),
        compare.getSecondOperand(),
        takenIfEqual ? branch.getConsequent() : branch.getAlternative(),
        takenIfEqual ? branch.getAlternative() : branch.getConsequent());
  }

  /** Replaces the branch by a jump. */
  void decide(boolean equal) {
    BasicBlock from = branch.getBasicBlock();
    (equal ? ifDifferent : ifEqual)
        .getPhis()
        .forEach(phi -> phi.getIncomings().removeIf(incoming -> incoming.getSource().equals(from)));
    JumpInstruction jump = new JumpInstruction();
    jump.setTarget(equal ? ifEqual : ifDifferent);
    Instructions.replace(branch, jump);
  }
}
