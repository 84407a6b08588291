package dev.kickturn.classlib.internal.regex;

/**
 * The machine's instructions. Each is its code, the distance to the next instruction, and its
 * operands. Those up to {@link #UNICODE} are sets, which consume one code point.
 */
public final class Op {
  /** Pairs of a first and a last code point. */
  public static final int RANGES = 0;

  /** In any of the sets that it holds. */
  public static final int ANY_OF = 1;

  /** In none of the sets that it holds. */
  public static final int NONE_OF = 2;

  /** One of the tables below, and two operands for its test. */
  public static final int UNICODE = 3;

  /** The least and most times, and a set to repeat greedily. */
  public static final int RUN = 4;

  /** The distance to what is tried if the next instruction leads nowhere. */
  public static final int FORK = 5;

  /** No operands; its distance is the jump. */
  public static final int JUMP = 6;

  /** A group's first register. */
  public static final int OPEN = 7;

  public static final int CLOSE = 8;

  /** A loop's first register. */
  public static final int START_LOOP = 9;

  /** The register, the least and most rounds, 1 if lazy, and the distance to the loop's end. */
  public static final int LOOP = 10;

  /** The register. It follows {@link #LOOP}, and counts a round. */
  public static final int ROUND = 11;

  /** Holds a program, of which only the first match counts. */
  public static final int ATOMIC = 12;

  /** 1 if it must match and 0 if it must not, and a program. */
  public static final int AHEAD = 13;

  /** As {@link #AHEAD}, with the most units that it can match before the program. */
  public static final int BEHIND = 14;

  /** A group's first register, and 0 for exact case, 1 to ignore ASCII's or 2 to ignore any. */
  public static final int SAME_AS = 15;

  public static final int AT_START = 16;
  public static final int AT_END = 17;
  public static final int AT_LAST_MATCH = 18;

  /** 1 for a word's boundary, and 0 for anywhere else. */
  public static final int AT_BOUNDARY = 19;

  public static final int ACCEPT = 20;

  /** Tests whether a code point is in a range, in any case. */
  public static final int CASES = 0;

  /** Tests for a letter or digit (0), or a non-spacing mark (1). */
  public static final int WORDS = 1;

  /** Tests against a mask of general categories. */
  public static final int CATEGORIES = 2;

  /** Tests for alphabetic (0), lower case (1), upper case (2) or ideographic (3). */
  public static final int PROPERTIES = 3;

  /**
   * Group n has three registers from n times this, for its start, end and pending start. Loop n has
   * the next two, for its count and where its round began.
   */
  public static final int REGISTERS = 5;

  private Op() {}
}
