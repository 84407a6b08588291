package dev.kickturn.classlib.internal.regex;

/**
 * A part of a program.
 *
 * @param code its numbers, each followed by a comma
 * @param size how many numbers there are
 * @param longest the most units that it can match
 */
record Piece(String code, int size, int longest, boolean isSet) {
  static final int UNBOUNDED = Integer.MAX_VALUE;

  static Piece empty() {
    return new Piece("", 0, 0, false);
  }

  static Piece op(int op, int... operands) {
    return empty().inside(op, operands);
  }

  static Piece range(int first, int last) {
    return op(Op.RANGES, first, last);
  }

  /** From pairs of a first and a last character. */
  static Piece ranges(String pairs) {
    int[] bounds = new int[pairs.length()];
    for (int i = 0; i < bounds.length; i++) {
      bounds[i] = pairs.charAt(i);
    }
    return op(Op.RANGES, bounds);
  }

  Piece then(Piece next) {
    return new Piece(
        code + next.code, size + next.size, capped(0.0 + longest + next.longest), false);
  }

  /** An instruction that holds this piece after its operands. */
  Piece inside(int op, int... operands) {
    int total = 2 + operands.length + size;
    String head = op + "," + total + ",";
    for (int operand : operands) {
      head += operand + ",";
    }
    return new Piece(head + code, total, op <= Op.UNICODE ? 2 : 0, op <= Op.UNICODE);
  }

  Piece union(Piece other) {
    return then(other).inside(Op.ANY_OF);
  }

  Piece complement() {
    return inside(Op.NONE_OF);
  }

  Piece intersection(Piece other) {
    return complement().then(other.complement()).complement();
  }

  Piece or(Piece other) {
    return op(Op.FORK, size + 5)
        .then(this)
        .then(jump(other.size + 2))
        .then(other)
        .matchingAtMost(Math.max(longest, other.longest));
  }

  Piece accepted() {
    return then(op(Op.ACCEPT));
  }

  Piece atomic() {
    return accepted().inside(Op.ATOMIC).matchingAtMost(longest);
  }

  Piece repeated(int least, int most, boolean lazy, int register) {
    double units = (double) longest * most;
    if (isSet && !lazy) {
      return inside(Op.RUN, least, most).matchingAtMost(units);
    }
    if (least == 0 && most == 1) {
      return lazy ? empty().or(this) : or(empty());
    }
    // LOOP has 7 numbers, ROUND 3 and the jump back 2.
    return op(Op.START_LOOP, register)
        .then(op(Op.LOOP, register, least, most, lazy ? 1 : 0, size + 12))
        .then(op(Op.ROUND, register))
        .then(this)
        .then(jump(-size - 10))
        .matchingAtMost(units);
  }

  Piece matchingAtMost(double units) {
    return new Piece(code, size, capped(units), false);
  }

  private static Piece jump(int distance) {
    return new Piece(Op.JUMP + "," + distance + ",", 2, 0, false);
  }

  private static int capped(double units) {
    return units < UNBOUNDED ? (int) units : UNBOUNDED;
  }
}
