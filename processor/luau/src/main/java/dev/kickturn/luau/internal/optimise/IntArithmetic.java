package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.CastIntegerDirection;
import org.teavm.model.instructions.CastIntegerInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Exact int arithmetic on Luau's doubles. A result only has to be right modulo 2^32 until something
 * needs its value, so it is wrapped once, and only if it may be outside an int's range.
 */
final class IntArithmetic {
  private static final String WRAP = "($0+2^31)%2^32-2^31";

  /** Leaves room for a sum and for wrapping below 2^53, up to which doubles hold every integer. */
  private static final double MOST_UNWRAPPED = 0x1p51;

  private final Operations operations;
  private final Program program;
  private final Flow flow;
  private final Ranges ranges;

  /** Those of which more is used than their low bits, and more than whether they are zero. */
  private final Set<Variable> neededExactly = new HashSet<>();

  private final Set<Variable> neededAsNumbers = new HashSet<>();

  /** What the variables hold that are left unwrapped. */
  private final Map<Variable, Range> unwrapped = new HashMap<>();

  private IntArithmetic(Body body) {
    operations = body.operations();
    program = body.program();
    flow = new Flow(program);
    ranges = new Ranges(body, flow, body.optimiser().runs(Pass.KNOWN_RANGES));
  }

  static boolean run(Body body) {
    IntArithmetic pass = new IntArithmetic(body);
    pass.flow.order().forEach(pass::noteNeeds);
    pass.flow.order().forEach(block -> Instructions.of(block).forEach(pass::lower));
    return true;
  }

  private void noteNeeds(BasicBlock block) {
    for (Phi phi : block.getPhis()) {
      phi.getIncomings().forEach(it -> neededExactly.add(it.getValue()));
      phi.getIncomings().forEach(it -> neededAsNumbers.add(it.getValue()));
    }
    for (Instruction instruction : block) {
      if (!usesOnlyLowBits(instruction)) {
        neededExactly.addAll(Instructions.uses(instruction));
      }
      if (!(instruction instanceof BranchingInstruction branch
          && (branch.getCondition() == BranchingCondition.EQUAL
              || branch.getCondition() == BranchingCondition.NOT_EQUAL))) {
        neededAsNumbers.addAll(Instructions.uses(instruction));
      }
    }
  }

  private static boolean usesOnlyLowBits(Instruction instruction) {
    if (instruction instanceof BinaryInstruction it) {
      return it.getOperandType() == NumericOperandType.INT
          && switch (it.getOperation()) {
            case ADD, SUBTRACT, MULTIPLY, AND, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT_UNSIGNED -> true;
            default -> false;
          };
    }
    return (instruction instanceof NegateInstruction negate
            && negate.getOperandType() == NumericOperandType.INT)
        || (instruction instanceof CastIntegerInstruction cast
            && cast.getDirection() == CastIntegerDirection.FROM_INTEGER);
  }

  private void lower(Instruction instruction) {
    Variable result = Instructions.result(instruction);
    IntForm form = result == null ? null : formOf(instruction, result);
    if (result == null || form == null) {
      return;
    }
    Range range = form.range();
    if (range.isWithin(Range.INT)) {
      add(form.withoutMinusZero(), result, instruction);
    } else if (neededExactly.contains(result) || range.size() > MOST_UNWRAPPED) {
      Variable raw = add(form, program.createVariable(), instruction);
      add(new IntForm(WRAP, Range.INT, raw), result, instruction);
    } else {
      unwrapped.put(add(form.withoutMinusZero(), result, instruction), range);
    }
    instruction.delete();
  }

  private @Nullable IntForm formOf(Instruction instruction, Variable result) {
    Operation operation = operations.of(instruction);
    if (Operation.INT_DIVIDE.equals(operation)) {
      return binary(instruction, BinaryOperation.DIVIDE, result);
    } else if (Operation.INT_REMAINDER.equals(operation)) {
      return binary(instruction, BinaryOperation.MODULO, result);
    } else if (instruction instanceof BinaryInstruction it) {
      return it.getOperandType() == NumericOperandType.INT && !Instructions.isComparison(it)
          ? binary(it, it.getOperation(), result)
          : null;
    } else if (!usesOnlyLowBits(instruction)) {
      return null;
    }
    IntForm.Operand operand = operand(instruction, 0);
    return instruction instanceof CastIntegerInstruction cast
        ? IntForm.narrowed(operand, Range.of(cast.getTargetType()))
        : IntForm.negated(operand);
  }

  private @Nullable IntForm binary(Instruction at, BinaryOperation operation, Variable result) {
    IntForm.Operand left = operand(at, 0);
    IntForm.Operand right = operand(at, 1);
    // A longer form pays in the author's loops.
    boolean hot = at.getLocation() instanceof Place && flow.isInLoop(at.getBasicBlock());
    return switch (operation) {
      case ADD -> IntForm.sum(left, right);
      case SUBTRACT -> IntForm.difference(left, right);
      case MULTIPLY ->
          IntForm.isExactProduct(left, right)
              ? IntForm.product(left, right)
              : IntForm.product(wrapped(left, at), wrapped(right, at));
      case DIVIDE -> IntForm.quotient(left, right, hot);
      case MODULO -> IntForm.remainder(left, right, hot, !neededAsNumbers.contains(result));
      default -> IntForm.bits(operation, left, right, ranges.at(result, at.getBasicBlock()));
    };
  }

  private IntForm.Operand operand(Instruction instruction, int index) {
    Variable variable = Instructions.uses(instruction).get(index);
    Range range = unwrapped.get(variable);
    return new IntForm.Operand(
        variable, range != null ? range : ranges.at(variable, instruction.getBasicBlock()));
  }

  private IntForm.Operand wrapped(IntForm.Operand operand, Instruction next) {
    if (operand.range().isWithin(Range.INT)) {
      return operand;
    }
    IntForm wrap = new IntForm(WRAP, Range.INT, operand.variable());
    return new IntForm.Operand(add(wrap, program.createVariable(), next), Range.INT);
  }

  private Variable add(IntForm form, Variable result, Instruction next) {
    Instructions.insertBefore(
        next,
        operations.call(
            new Operation.Inline(form.template(), form.effect()),
            ValueType.INTEGER,
            result,
            form.operands().toArray(Variable[]::new)));
    return result;
  }
}
