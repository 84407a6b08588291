package dev.kickturn.luau.internal.structure;

import static org.teavm.ast.BinaryOperation.AND;
import static org.teavm.ast.BinaryOperation.COMPARE_GREATER;
import static org.teavm.ast.BinaryOperation.COMPARE_LESS;
import static org.teavm.ast.BinaryOperation.EQUALS;
import static org.teavm.ast.BinaryOperation.GREATER;
import static org.teavm.ast.BinaryOperation.GREATER_OR_EQUALS;
import static org.teavm.ast.BinaryOperation.LESS;
import static org.teavm.ast.BinaryOperation.LESS_OR_EQUALS;
import static org.teavm.ast.BinaryOperation.NOT_EQUALS;
import static org.teavm.ast.BinaryOperation.OR;

import org.teavm.ast.BinaryExpr;
import org.teavm.ast.BinaryOperation;
import org.teavm.ast.Expr;
import org.teavm.ast.OperationType;
import org.teavm.ast.UnaryExpr;
import org.teavm.model.instructions.BinaryBranchingCondition;
import org.teavm.model.instructions.BranchingCondition;

/** Makes and negates conditions. With NaN about, {@code !(a < b)} is not {@code a >= b}. */
final class Conditions {
  private Conditions() {}

  static Expr of(BranchingCondition condition, Expr operand) {
    return switch (condition) {
      case NULL -> Expr.binary(EQUALS, null, operand, Expr.constant(null));
      case NOT_NULL -> Expr.binary(NOT_EQUALS, null, operand, Expr.constant(null));
      case EQUAL -> withZero(EQUALS, operand);
      case NOT_EQUAL -> withZero(NOT_EQUALS, operand);
      case LESS -> withZero(LESS, operand);
      case LESS_OR_EQUAL -> withZero(LESS_OR_EQUALS, operand);
      case GREATER -> withZero(GREATER, operand);
      case GREATER_OR_EQUAL -> withZero(GREATER_OR_EQUALS, operand);
    };
  }

  static Expr of(BinaryBranchingCondition condition, Expr left, Expr right) {
    return switch (condition) {
      case EQUAL, REFERENCE_EQUAL -> Expr.binary(EQUALS, null, left, right);
      case NOT_EQUAL, REFERENCE_NOT_EQUAL -> Expr.binary(NOT_EQUALS, null, left, right);
    };
  }

  /** The negation of a condition of this class's making. */
  static Expr not(Expr condition) {
    if (condition instanceof UnaryExpr negation) {
      return negation.getOperand();
    }
    BinaryExpr binary = (BinaryExpr) condition;
    BinaryOperation operation = binary.getOperation();
    if (operation == AND || operation == OR) {
      return Expr.binary(
          opposite(operation), null, not(binary.getFirstOperand()), not(binary.getSecondOperand()));
    }
    return ordersFloats(operation, binary)
        ? Expr.invert(condition)
        : relate(opposite(operation), binary);
  }

  /** Bytecode compares in two steps: the first gives -1, 0 or 1, also for NaN. */
  private static Expr withZero(BinaryOperation relation, Expr operand) {
    if (!(operand instanceof BinaryExpr compare)
        || (compare.getOperation() != COMPARE_LESS && compare.getOperation() != COMPARE_GREATER)) {
      return Expr.binary(relation, OperationType.INT, operand, Expr.constant(0));
    }
    boolean holdsForNaN =
        (compare.getOperation() == COMPARE_LESS)
            == (relation == LESS || relation == LESS_OR_EQUALS);
    return ordersFloats(relation, compare) && holdsForNaN
        ? Expr.invert(relate(opposite(relation), compare))
        : relate(relation, compare);
  }

  private static boolean ordersFloats(BinaryOperation relation, BinaryExpr operands) {
    return (operands.getType() == OperationType.FLOAT || operands.getType() == OperationType.DOUBLE)
        && relation != EQUALS
        && relation != NOT_EQUALS;
  }

  private static Expr relate(BinaryOperation relation, BinaryExpr operands) {
    return Expr.binary(
        relation, operands.getType(), operands.getFirstOperand(), operands.getSecondOperand());
  }

  private static BinaryOperation opposite(BinaryOperation operation) {
    return switch (operation) {
      case AND -> OR;
      case OR -> AND;
      case EQUALS -> NOT_EQUALS;
      case NOT_EQUALS -> EQUALS;
      case LESS -> GREATER_OR_EQUALS;
      case GREATER_OR_EQUALS -> LESS;
      case GREATER -> LESS_OR_EQUALS;
      case LESS_OR_EQUALS -> GREATER;
      default -> throw new IllegalArgumentException(operation + " is no condition");
    };
  }
}
