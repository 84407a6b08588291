package dev.kickturn.luau.internal.structure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.BinaryOperation;
import org.teavm.ast.Expr;
import org.teavm.ast.OperationType;
import org.teavm.ast.PrimitiveCastExpr;
import org.teavm.ast.UnaryOperation;
import org.teavm.model.Instruction;
import org.teavm.model.instructions.BinaryBranchingInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.CastIntegerDirection;
import org.teavm.model.instructions.CastIntegerInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.IsInstanceInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.StringConstantInstruction;

/** The expression for each instruction that the optimiser leaves. */
final class Expressions {
  private Expressions() {}

  static Expr of(Instruction instruction, List<Expr> operands) {
    if (instruction instanceof CastIntegerInstruction cast
        && cast.getDirection() == CastIntegerDirection.TO_INTEGER) {
      return operands.get(0);
    }
    Expr expression = make(instruction, operands);
    expression.setLocation(instruction.getLocation());
    return expression;
  }

  private static Expr make(Instruction instruction, List<Expr> operands) {
    if (instruction instanceof InvokeInstruction call) {
      return call.getType() == InvocationType.VIRTUAL
          ? Expr.invoke(
              call.getMethod(),
              operands.get(0),
              operands.subList(1, operands.size()).toArray(Expr[]::new))
          : Expr.invokeStatic(call.getMethod(), operands.toArray(Expr[]::new));
    } else if (instruction instanceof GetFieldInstruction read) {
      return Expr.qualify(operands.isEmpty() ? null : operands.get(0), read.getField());
    } else if (instruction instanceof ConstructInstruction object) {
      return Expr.createObject(object.getType());
    } else if (instruction instanceof ConstructMultiArrayInstruction array) {
      return Expr.createArray(array.getItemType(), operands.toArray(Expr[]::new));
    } else if (instruction instanceof BinaryInstruction binary) {
      return Expr.binary(
          operation(binary), type(binary.getOperandType()), operands.get(0), operands.get(1));
    } else if (instruction instanceof BinaryBranchingInstruction branch) {
      return Conditions.of(branch.getCondition(), operands.get(0), operands.get(1));
    }
    return operands.isEmpty()
        ? Expr.constant(constant(instruction))
        : unary(instruction, operands.get(0));
  }

  private static Expr unary(Instruction instruction, Expr operand) {
    if (instruction instanceof BranchingInstruction branch) {
      return Conditions.of(branch.getCondition(), operand);
    } else if (instruction instanceof ConstructArrayInstruction array) {
      return Expr.createArray(array.getItemType(), operand);
    } else if (instruction instanceof IsInstanceInstruction test) {
      return Expr.instanceOf(operand, test.getType());
    } else if (instruction instanceof NegateInstruction negate) {
      return Expr.unary(UnaryOperation.NEGATE, type(negate.getOperandType()), operand);
    } else if (instruction instanceof CastIntegerInstruction cast) {
      return Expr.unary(UnaryOperation.valueOf("INT_TO_" + cast.getTargetType()), null, operand);
    } else if (instruction instanceof CastNumberInstruction cast) {
      PrimitiveCastExpr conversion = new PrimitiveCastExpr();
      conversion.setSource(type(cast.getSourceType()));
      conversion.setTarget(type(cast.getTargetType()));
      conversion.setValue(operand);
      return conversion;
    }
    throw unexpected(instruction);
  }

  private static @Nullable Object constant(Instruction instruction) {
    if (instruction instanceof IntegerConstantInstruction it) {
      return it.getConstant();
    } else if (instruction instanceof LongConstantInstruction it) {
      return it.getConstant();
    } else if (instruction instanceof FloatConstantInstruction it) {
      return it.getConstant();
    } else if (instruction instanceof DoubleConstantInstruction it) {
      return it.getConstant();
    } else if (instruction instanceof StringConstantInstruction it) {
      return it.getConstant();
    } else if (instruction instanceof ClassConstantInstruction it) {
      return it.getConstant();
    } else if (instruction instanceof NullConstantInstruction) {
      return null;
    }
    throw unexpected(instruction);
  }

  private static BinaryOperation operation(BinaryInstruction binary) {
    return switch (binary.getOperation()) {
      case AND -> BinaryOperation.BITWISE_AND;
      case OR -> BinaryOperation.BITWISE_OR;
      case XOR -> BinaryOperation.BITWISE_XOR;
      case SHIFT_LEFT -> BinaryOperation.LEFT_SHIFT;
      case SHIFT_RIGHT -> BinaryOperation.RIGHT_SHIFT;
      case SHIFT_RIGHT_UNSIGNED -> BinaryOperation.UNSIGNED_RIGHT_SHIFT;
      default -> BinaryOperation.valueOf(binary.getOperation().name());
    };
  }

  private static OperationType type(NumericOperandType type) {
    return OperationType.valueOf(type.name());
  }

  private static IllegalStateException unexpected(Instruction instruction) {
    return new IllegalStateException(
        "The optimiser left a " + instruction.getClass().getSimpleName());
  }
}
