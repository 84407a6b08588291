package dev.kickturn.classlib.internal.java.util.regex;

import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.classlib.internal.regex.Op;

/**
 * Runs a pattern's program on a text. Its choices are kept in a list, so it recurses only as deep
 * as the pattern nests, however long the text is.
 */
@Unchecked
final class Machine {
  /** Where the instructions start, after the program's head. */
  static final int START = 3;

  static final int ANYWHERE = -1;

  private final int[] code;
  private final String input;

  /** The input's units, from the first search on. */
  @SuppressWarnings("NullAway.Init")
  private char[] text;

  final int[] registers;

  /** Pairs: an instruction and a position to resume at, or -1 - a register and its old value. */
  private final int[] trail = new int[0];

  private int top;
  private int limit;
  int from;
  int to;
  int lastMatch;
  boolean anchoring = true;
  boolean transparent;

  Machine(int[] code, String input) {
    this.code = code;
    this.input = input;
    registers = new int[code[2]];
    to = input.length();
  }

  /** Leaves the groups of the first match in the registers. */
  boolean search(int first, int last, int end) {
    if (text == null) {
      text = input.toCharArray();
    }
    for (int i = 0; i < registers.length; i++) {
      registers[i] = -1;
    }
    limit = to;
    for (int at = first; at <= last; at += at < to && pointAt(at) > 0xFFFF ? 2 : 1) {
      int found = run(START, at, end);
      if (found >= 0) {
        registers[0] = at;
        registers[1] = found;
        return true;
      }
    }
    return false;
  }

  /** Where the first match that ends at {@code end} ends, or -1. */
  private int run(int start, int position, int end) {
    int base = top;
    int pc = start;
    int at = position;
    while (true) {
      int op = code[pc];
      int next = pc + code[pc + 1];
      if (op <= Op.UNICODE) {
        at = consume(pc, at);
      } else if (op == Op.RUN) {
        at = consumeRun(pc, at);
      } else if (op == Op.FORK) {
        push(pc + code[pc + 2], at);
      } else if (op == Op.LOOP) {
        next = chooseRound(pc, at);
      } else if (op == Op.ACCEPT) {
        if (end == ANYWHERE || at == end) {
          top = base;
          return at;
        }
        at = -1;
      } else if (op >= Op.ATOMIC) {
        at = look(pc, at);
      } else if (op != Op.JUMP) {
        record(op, code[pc + 2], at);
      }
      pc = next;
      while (at < 0) {
        if (top == base) {
          return -1;
        }
        top -= 2;
        pc = trail[top];
        if (pc < 0) {
          registers[-1 - pc] = trail[top + 1];
        } else {
          at = trail[top + 1];
        }
      }
    }
  }

  private int consume(int set, int at) {
    if (at >= limit) {
      return -1;
    }
    int point = pointAt(at);
    return !contains(set, point) ? -1 : point > 0xFFFF ? at + 2 : at + 1;
  }

  private int consumeRun(int pc, int position) {
    int at = position;
    for (int count = 0; count < code[pc + 3]; count++) {
      int after = consume(pc + 4, at);
      if (after < 0) {
        return count < code[pc + 2] ? -1 : at;
      } else if (count >= code[pc + 2]) {
        push(pc + code[pc + 1], at);
      }
      at = after;
    }
    return at;
  }

  /** The instruction to go on with. A round that matched nothing is the last. */
  private int chooseRound(int pc, int at) {
    int count = registers[code[pc + 2]];
    int round = pc + code[pc + 1];
    int exit = pc + code[pc + 6];
    if (count >= code[pc + 4] || (count > 0 && registers[code[pc + 2] + 1] == at)) {
      return exit;
    } else if (count < code[pc + 3]) {
      return round;
    }
    boolean lazy = code[pc + 5] == 1;
    push(lazy ? round : exit, at);
    return lazy ? exit : round;
  }

  private void record(int op, int register, int at) {
    if (op == Op.OPEN) {
      set(register + 2, at);
    } else if (op == Op.START_LOOP) {
      set(register, 0);
    } else {
      set(register, op == Op.CLOSE ? registers[register + 2] : registers[register] + 1);
      set(register + 1, at);
    }
  }

  /** Runs an instruction that leaves no choice behind, and gives the position after it or -1. */
  private int look(int pc, int at) {
    int op = code[pc];
    if (op == Op.ATOMIC) {
      return run(pc + 2, at, ANYWHERE);
    } else if (op == Op.SAME_AS) {
      return consumeGroup(code[pc + 2], code[pc + 3], at);
    }
    boolean holds;
    if (op == Op.AT_START) {
      holds = at == (anchoring ? from : 0);
    } else if (op == Op.AT_END) {
      holds = at == (anchoring ? to : text.length);
    } else if (op == Op.AT_LAST_MATCH) {
      holds = at == lastMatch;
    } else {
      int outside = limit;
      limit = transparent ? text.length : to;
      holds = sees(pc, at, transparent ? 0 : from) == (code[pc + 2] == 1);
      limit = outside;
    }
    return holds ? at : -1;
  }

  private boolean sees(int pc, int at, int first) {
    if (code[pc] == Op.AHEAD) {
      return run(pc + 3, at, ANYWHERE) >= 0;
    } else if (code[pc] == Op.AT_BOUNDARY) {
      return (at > first && isInWord(before(at), first)) != (at < limit && isInWord(at, first));
    }
    for (int start = at; start >= first && at - start <= code[pc + 3]; start = before(start)) {
      if (run(pc + 4, start, at) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** An accent belongs to a word if the letter that it sits on does. */
  private boolean isInWord(int position, int first) {
    int at = position;
    while (at > first && UnicodeTests.test(Op.WORDS, pointAt(at), 1, 0)) {
      at = before(at);
    }
    return text[position] == '_' || UnicodeTests.test(Op.WORDS, pointAt(at), 0, 0);
  }

  private int consumeGroup(int register, int cases, int at) {
    int start = registers[register];
    int length = registers[register + 1] - start;
    if (start < 0 || at + length > limit) {
      return -1;
    }
    for (int i = 0; i < length; i++) {
      int wanted = text[start + i];
      int unit = text[at + i];
      boolean isTwin = (unit ^ 32) == wanted && (unit | 32) >= 'a' && (unit | 32) <= 'z';
      if (unit != wanted
          && !(cases == 2
              ? UnicodeTests.test(Op.CASES, unit, wanted, wanted)
              : cases == 1 && isTwin)) {
        return -1;
      }
    }
    return at + length;
  }

  private boolean contains(int set, int point) {
    int op = code[set];
    int end = set + code[set + 1];
    if (op == Op.RANGES) {
      for (int i = set + 2; i < end; i += 2) {
        if (point >= code[i] && point <= code[i + 1]) {
          return true;
        }
      }
      return false;
    } else if (op == Op.UNICODE) {
      return UnicodeTests.test(code[set + 2], point, code[set + 3], code[set + 4]);
    }
    for (int member = set + 2; member < end; member += code[member + 1]) {
      if (contains(member, point)) {
        return op == Op.ANY_OF;
      }
    }
    return op == Op.NONE_OF;
  }

  private int pointAt(int at) {
    char unit = text[at];
    return unit >= 0xD800 && at + 1 < text.length && Character.isSurrogatePair(unit, text[at + 1])
        ? Character.toCodePoint(unit, text[at + 1])
        : unit;
  }

  private int before(int at) {
    return at > 1 && pointAt(at - 2) > 0xFFFF ? at - 2 : at - 1;
  }

  private void set(int register, int value) {
    push(-1 - register, registers[register]);
    registers[register] = value;
  }

  private void push(int first, int second) {
    trail[top] = first;
    trail[top + 1] = second;
    top += 2;
  }
}
