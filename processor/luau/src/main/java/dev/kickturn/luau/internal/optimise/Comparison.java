package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * A claim about two ints: that their order is one of some, which are bits of {@code orders}.
 *
 * @param second null for zero
 */
record Comparison(Variable first, @Nullable Variable second, int orders) {
  static final int LESS = 1;
  static final int EQUAL = 2;
  static final int GREATER = 4;
  static final int ANY = LESS | EQUAL | GREATER;

  /** What holds if a branch is taken. TeaVM writes it as a comparison and a test of that. */
  static @Nullable Comparison of(BranchingInstruction branch, @Nullable Instruction[] definitions) {
    int orders =
        switch (branch.getCondition()) {
          case LESS -> LESS;
          case LESS_OR_EQUAL -> LESS | EQUAL;
          case EQUAL -> EQUAL;
          case NOT_EQUAL -> LESS | GREATER;
          case GREATER_OR_EQUAL -> GREATER | EQUAL;
          case GREATER -> GREATER;
          case NULL, NOT_NULL -> ANY;
        };
    if (orders == ANY) {
      return null;
    }
    return definitions[branch.getOperand().getIndex()] instanceof BinaryInstruction compare
            && compare.getOperandType() == NumericOperandType.INT
            && Instructions.isComparison(compare)
        ? new Comparison(compare.getFirstOperand(), compare.getSecondOperand(), orders)
        : new Comparison(branch.getOperand(), null, orders);
  }

  Comparison negated() {
    return new Comparison(first, second, ANY & ~orders);
  }

  /** The same claim, made of the second int. */
  @Nullable Comparison mirrored() {
    int mirrored = (allows(LESS) ? GREATER : 0) | (orders & EQUAL) | (allows(GREATER) ? LESS : 0);
    return second == null
        ? null
        : new Comparison(/* first= */ second, /* second= */ first, mirrored);
  }

  boolean allows(int order) {
    return (orders & order) != 0;
  }

  /** What is left of the first int's range, given the second's. */
  Range narrow(Range range, Range other) {
    int gap = allows(EQUAL) ? 0 : 1;
    return range.and(
        new Range(
            allows(LESS) ? range.min() : other.min() + gap,
            allows(GREATER) ? range.max() : other.max() - gap));
  }
}
