package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryOperation;

/**
 * The cheapest Luau for an operation on ints, given their ranges.
 *
 * @param range what the Luau yields, which is Java's result only modulo 2^32
 * @param mayBeMinusZero whether it may yield a negative zero, which no int is
 */
record IntForm(
    String template, Range range, List<Variable> operands, Effect effect, boolean mayBeMinusZero) {
  /** Leaves room for wrapping below 2^53, up to which a double holds every integer. */
  private static final double EXACT = 0x1p52;

  record Operand(Variable variable, Range range) {}

  IntForm(String template, Range range, Variable operand) {
    this(template, range, List.of(operand), Effect.NONE, false);
  }

  private IntForm(String template, Range range, Operand left, Operand right) {
    this(template, range, List.of(left.variable(), right.variable()), Effect.NONE, false);
  }

  IntForm withoutMinusZero() {
    return mayBeMinusZero ? new IntForm(template + "+0", range, operands, effect, false) : this;
  }

  static IntForm sum(Operand left, Operand right) {
    return new IntForm(
        Operation.SUM_IN_RANGE.template(), left.range().plus(right.range()), left, right);
  }

  static IntForm difference(Operand left, Operand right) {
    return new IntForm(
        Operation.DIFFERENCE_IN_RANGE.template(), left.range().minus(right.range()), left, right);
  }

  static IntForm negated(Operand operand) {
    return new IntForm("0-$0", Range.ZERO.minus(operand.range()), operand.variable());
  }

  static IntForm narrowed(Operand operand, Range type) {
    if (operand.range().isWithin(type)) {
      return new IntForm("$0", operand.range(), operand.variable());
    }
    long half = (long) -type.min();
    String template = half == 0 ? "$0%65536" : "($0+" + half + ")%" + 2 * half + "-" + half;
    return new IntForm(template, type, operand.variable());
  }

  static boolean isExactProduct(Operand left, Operand right) {
    return left.range().size() * right.range().size() < EXACT;
  }

  static IntForm product(Operand left, Operand right) {
    if (!isExactProduct(left, right)) {
      return new IntForm("intMultiply($0,$1)", Range.INT, left, right);
    }
    Range first = left.range();
    Range second = right.range();
    return new IntForm("$0*$1", first.times(second), left, right)
        .mayBeMinusZeroIf(
            (first.min() < 0 && second.holds(0)) || (second.min() < 0 && first.holds(0)));
  }

  /** Null if it stays a call that checks the divisor. Luau's {@code //} rounds down. */
  static @Nullable IntForm quotient(Operand left, Operand right, boolean hot) {
    Range range = left.range().dividedBy(right.range());
    if (roundsLikeLuau(left, right)) {
      return new IntForm("$0//$1", range, left, right);
    } else if (!right.range().holds(0)) {
      return new IntForm("math.modf($0/$1)+0", range, left, right);
    }
    return hot ? guarded("$0//$1", Operation.INT_DIVIDE, left, right) : null;
  }

  /** Null if it stays a call. Luau's {@code %} is zero just when Java's is. */
  static @Nullable IntForm remainder(
      Operand left, Operand right, boolean hot, boolean onlyTestedForZero) {
    Range range = left.range().remainder(right.range());
    if (roundsLikeLuau(left, right) || (onlyTestedForZero && !right.range().holds(0))) {
      return new IntForm("$0%$1", range, left, right);
    } else if (right.range().holds(0)) {
      return hot ? guarded("$0%$1", Operation.INT_REMAINDER, left, right) : null;
    }
    return hot && right.range().min() > 0
        ? new IntForm("if $0>=0 then $0%$1 else math.fmod($0,$1)+0", range, left, right)
        : new IntForm("math.fmod($0,$1)+0", range, left, right);
  }

  /** A bitwise operation or a shift, whose result in Java is in {@code result}. */
  static IntForm bits(BinaryOperation operation, Operand left, Operand right, Range result) {
    Range unsigned = result.min() >= 0 ? result : Range.UNSIGNED;
    Integer known = right.range().constant();
    if (operation == BinaryOperation.AND) {
      return known != null && known > 0 && Long.bitCount(known + 1L) == 1
          ? new IntForm("$0%" + (known + 1L), unsigned, left.variable())
          : new IntForm("bit32.band($0,$1)", unsigned, left, right);
    } else if (operation == BinaryOperation.OR || operation == BinaryOperation.XOR) {
      String name = operation == BinaryOperation.OR ? "bor" : "bxor";
      return new IntForm("bit32." + name + "($0,$1)", unsigned, left, right);
    }
    String distance = known == null ? "$1%32" : Integer.toString(known & 31);
    String shift;
    Range range = unsigned;
    if (operation == BinaryOperation.SHIFT_LEFT) {
      shift = "bit32.lshift($0," + distance + ")";
    } else if (operation == BinaryOperation.SHIFT_RIGHT_UNSIGNED) {
      shift = "bit32.rshift($0," + distance + ")";
    } else {
      shift = "$0//2^" + (known == null ? "(" + distance + ")" : distance);
      range = result;
    }
    return known == null
        ? new IntForm(shift, range, left, right)
        : new IntForm(shift, range, left.variable());
  }

  private static boolean roundsLikeLuau(Operand left, Operand right) {
    return left.range().min() >= 0 && right.range().min() > 0;
  }

  private static IntForm guarded(String usual, Operation.Inline call, Operand left, Operand right) {
    String test = left.range().min() >= 0 ? "$1>0" : "$0>=0 and $1>0";
    return new IntForm(
        "if " + test + " then " + usual + " else " + call.template(),
        Range.INT,
        List.of(left.variable(), right.variable()),
        call.effect(),
        false);
  }

  private IntForm mayBeMinusZeroIf(boolean may) {
    return new IntForm(template, range, operands, effect, may);
  }
}
