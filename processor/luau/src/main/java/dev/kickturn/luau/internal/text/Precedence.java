package dev.kickturn.luau.internal.text;

import org.jspecify.annotations.Nullable;

/** How tightly a Luau expression holds together, from the loosest. */
public enum Precedence {
  CONDITIONAL,
  OR,
  AND,
  COMPARISON,
  CONCATENATION,
  SUM,
  PRODUCT,
  UNARY,
  POWER,
  /** A literal, which takes parentheses before it can be indexed or called. */
  LITERAL,
  /** A name, an indexing, a call, or anything in parentheses. */
  PREFIX;

  static @Nullable Precedence ofBinary(String operator) {
    return switch (operator) {
      case "or" -> OR;
      case "and" -> AND;
      case "<", ">", "<=", ">=", "==", "~=" -> COMPARISON;
      case ".." -> CONCATENATION;
      case "+", "-" -> SUM;
      case "*", "/", "//", "%" -> PRODUCT;
      case "^" -> POWER;
      default -> null;
    };
  }

  /** What an operand on the left of such an operator must have. */
  Precedence forLeftOperand() {
    return this == POWER || this == COMPARISON ? tighter() : this;
  }

  /** What one on its right must have. Grouping does not matter to or, and, or concatenation. */
  Precedence forRightOperand() {
    return this == OR || this == AND || this == CONCATENATION ? this : tighter();
  }

  Precedence orTighter(Precedence other) {
    return compareTo(other) >= 0 ? this : other;
  }

  private Precedence tighter() {
    return switch (this) {
      case COMPARISON -> CONCATENATION;
      case SUM -> PRODUCT;
      case PRODUCT -> UNARY;
      default -> LITERAL;
    };
  }
}
