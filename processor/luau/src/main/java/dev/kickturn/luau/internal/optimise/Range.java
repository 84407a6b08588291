package dev.kickturn.luau.internal.optimise;

import org.jspecify.annotations.Nullable;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.IntegerSubtype;

/** The whole numbers from {@code min} to {@code max}, which need not be ints. */
record Range(double min, double max) {
  static final Range INT = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
  static final Range NOT_NEGATIVE = new Range(0, Integer.MAX_VALUE);
  static final Range UNSIGNED = new Range(0, 0x1p32 - 1);
  static final Range ZERO = new Range(0, 0);

  /** What a variable of this type can hold. */
  static Range of(ValueType type) {
    if (!(type instanceof ValueType.Primitive primitive)) {
      return INT;
    }
    return switch (primitive.getKind()) {
      case BOOLEAN -> new Range(0, 1);
      case BYTE -> new Range(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> new Range(Short.MIN_VALUE, Short.MAX_VALUE);
      case CHARACTER -> new Range(0, Character.MAX_VALUE);
      default -> INT;
    };
  }

  static Range of(IntegerSubtype type) {
    return switch (type) {
      case BYTE -> of(ValueType.BYTE);
      case SHORT -> of(ValueType.SHORT);
      case CHAR -> of(ValueType.CHARACTER);
    };
  }

  /** Its one number, if it has just one and that is an int. */
  @Nullable Integer constant() {
    return min == max && isWithin(INT) ? (int) min : null;
  }

  /** The greatest distance from zero. */
  double size() {
    return Math.max(-min, max);
  }

  boolean isWithin(Range other) {
    return min >= other.min && max <= other.max;
  }

  boolean holds(double number) {
    return min <= number && number <= max;
  }

  Range or(Range other) {
    return between(Math.min(min, other.min), Math.max(max, other.max));
  }

  /** Only code that never runs would get no number at all, and it gets this range. */
  Range and(Range other) {
    Range both = between(Math.max(min, other.min), Math.min(max, other.max));
    return both.min <= both.max ? both : this;
  }

  /** What its numbers become when they wrap around to fit a type. */
  Range wrappedTo(Range type) {
    return isWithin(type) ? this : type;
  }

  Range plus(Range other) {
    return between(min + other.min, max + other.max);
  }

  Range minus(Range other) {
    return between(min - other.max, max - other.min);
  }

  Range times(Range other) {
    return around(min * other.min, min * other.max, max * other.min, max * other.max);
  }

  /** Java's quotient, before it wraps. */
  Range dividedBy(Range other) {
    return other.holds(0)
        ? between(-size(), size())
        : around(
            towardsZero(min / other.min),
            towardsZero(min / other.max),
            towardsZero(max / other.min),
            towardsZero(max / other.max));
  }

  Range remainder(Range divisor) {
    double most = Math.max(0, divisor.size() - 1);
    return between(Math.max(Math.min(min, 0), -most), Math.min(Math.max(max, 0), most));
  }

  /** What Java's operation gives for ints of these ranges. */
  Range apply(BinaryOperation operation, Range other) {
    Integer distance = other.constant();
    double factor = distance == null ? 1 : 1L << (distance & 31);
    Range exact =
        switch (operation) {
          case ADD -> plus(other);
          case SUBTRACT -> minus(other);
          case MULTIPLY -> times(other);
          case DIVIDE -> dividedBy(other);
          case MODULO -> remainder(other);
          case AND -> asMask().and(other.asMask());
          case OR, XOR -> min >= 0 && other.min >= 0 ? or(other).withAllBits() : INT;
          case SHIFT_LEFT -> distance == null ? INT : times(between(factor, factor));
          case SHIFT_RIGHT -> distance == null ? or(ZERO) : shiftedRight(factor);
          case SHIFT_RIGHT_UNSIGNED ->
              (min < 0 ? UNSIGNED : distance == null ? or(ZERO) : this).shiftedRight(factor);
          case COMPARE_LESS, COMPARE_GREATER -> between(-1, 1);
        };
    return exact.wrappedTo(INT);
  }

  private Range asMask() {
    return min >= 0 ? between(0, max) : INT;
  }

  private Range withAllBits() {
    return between(0, Math.max(0, Integer.highestOneBit((int) max) * 2.0 - 1));
  }

  private Range shiftedRight(double factor) {
    return between(Math.floor(min / factor), Math.floor(max / factor));
  }

  private static double towardsZero(double number) {
    return number < 0 ? Math.ceil(number) : Math.floor(number);
  }

  private static Range around(double a, double b, double c, double d) {
    return between(
        Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
  }

  /** Adding 0 turns a negative zero, which a record tells apart, into zero. */
  private static Range between(double from, double to) {
    return new Range(from + 0.0, to + 0.0);
  }
}
