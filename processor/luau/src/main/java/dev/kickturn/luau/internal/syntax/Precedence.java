package dev.kickturn.luau.internal.syntax;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How tightly a Luau expression holds together, from the loosest. */
enum Precedence {
  CHOICE,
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

  static Precedence of(Expression expression) {
    if (expression instanceof Expression.Binary binary) {
      return Objects.requireNonNull(ofBinary(binary.operator()), binary.operator());
    } else if (expression instanceof Expression.Unary) {
      return UNARY;
    } else if (expression instanceof Expression.Choice) {
      return CHOICE;
    }
    return expression instanceof Expression.Literal
            || expression instanceof Expression.Table
            || expression instanceof Expression.Function
        ? LITERAL
        : PREFIX;
  }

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

  boolean isAtLeast(Precedence needed) {
    return compareTo(needed) >= 0;
  }

  /** What an operand on the left of such an operator must have. */
  Precedence forLeftOperand() {
    return this == POWER || this == COMPARISON ? tighter() : this;
  }

  /** What one on its right must have. Grouping does not matter to or, and, or concatenation. */
  Precedence forRightOperand() {
    return switch (this) {
      case OR, AND, CONCATENATION -> this;
      case POWER -> UNARY;
      default -> tighter();
    };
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
