package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.ir.Simplifier;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.model.Instruction;

/** A tree of instructions. Operands are evaluated from left to right, and before their parent. */
sealed interface Term {
  List<Term> operands();

  record Local(int variable) implements Term {
    @Override
    public List<Term> operands() {
      return List.of();
    }
  }

  /** The operands stand for the instruction's own variables. A branch stands for its condition. */
  record Computed(Instruction instruction, List<Term> operands) implements Term {}

  /** Only the first operand is always evaluated. */
  record Logic(Connective connective, List<Term> operands) implements Term {}

  enum Connective {
    NOT,
    AND,
    CHOICE
  }

  static Term of(Instruction instruction, Term... operands) {
    return new Computed(instruction, List.of(operands));
  }

  static Term of(Connective connective, Term... operands) {
    return new Logic(connective, List.of(operands));
  }

  /** Whether it needs nothing but locals, has no effect and cannot throw. */
  default boolean isPure() {
    return !(this instanceof Computed computed && !Simplifier.isArithmetic(computed.instruction()))
        && operands().stream().allMatch(Term::isPure);
  }

  default void forEachLocal(IntConsumer action) {
    if (this instanceof Local local) {
      action.accept(local.variable());
    }
    operands().forEach(operand -> operand.forEachLocal(action));
  }
}
