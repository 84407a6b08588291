package dev.kickturn.luau.internal.emit;

import org.teavm.ast.BinaryOperation;
import org.teavm.ast.OperationType;

/** The Luau for arithmetic on longs, floats and doubles, and for conversions. */
final class NumberTemplates {
  /** A vector holds floats, so this rounds to one. */
  private static final String TO_FLOAT = "vector.create(%s,0,0).x";

  private NumberTemplates() {}

  static String binary(BinaryOperation operation, OperationType type) {
    boolean nanIsLess = operation == BinaryOperation.COMPARE_LESS;
    if (nanIsLess || operation == BinaryOperation.COMPARE_GREATER) {
      return type == OperationType.LONG
          ? "longCompare($0,$1)"
          : "compare($0,$1," + (nanIsLess ? "-1)" : "1)");
    }
    if (type == OperationType.LONG) {
      return longFunction(operation) + "($0,$1)";
    }
    String exact =
        switch (operation) {
          case ADD -> "$0+$1";
          case SUBTRACT -> "$0-$1";
          case MULTIPLY -> "$0*$1";
          case DIVIDE -> "$0/$1";
          case MODULO -> "math.fmod($0,$1)";
          default -> throw new IllegalArgumentException(operation + " on " + type);
        };
    return type == OperationType.FLOAT ? TO_FLOAT.replace("%s", exact) : exact;
  }

  static String conversion(OperationType from, OperationType to) {
    return switch (to) {
      case INT -> from == OperationType.LONG ? "longToInt($0)" : "doubleToInt($0)";
      case LONG -> from == OperationType.INT ? "exactToLong($0)" : "doubleToLong($0)";
      case FLOAT -> from == OperationType.LONG ? "longToFloat($0)" : TO_FLOAT.replace("%s", "$0");
      case DOUBLE -> from == OperationType.LONG ? "longToDouble($0)" : "$0";
    };
  }

  private static String longFunction(BinaryOperation operation) {
    return switch (operation) {
      case ADD -> "longAdd";
      case SUBTRACT -> "longSubtract";
      case MULTIPLY -> "longMultiply";
      case BITWISE_AND -> "longAnd";
      case BITWISE_OR -> "longOr";
      case BITWISE_XOR -> "longXor";
      case LEFT_SHIFT -> "longShiftLeft";
      case RIGHT_SHIFT -> "longShiftRight";
      case UNSIGNED_RIGHT_SHIFT -> "longShiftRightUnsigned";
      default -> throw new IllegalArgumentException(operation + " on longs");
    };
  }
}
