package dev.kickturn.classlib.internal.regex;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a pattern's structure: alternatives, groups, anchors and quantifiers. */
public final class Parser {
  /** In the order of their bits. The space is LITERAL, which has no letter. */
  private static final String FLAGS = "dixm sucU";

  private static final String LINE_END = "(?:(?<!\\r)\\n|[\\r\\x85\\u2028\\u2029])";

  private final Source source;
  private final Sets sets;
  private String names = "";
  private int groups;
  private int loops;
  private int highestReference;

  private Parser(String pattern, int flags) {
    source = new Source(pattern, flags);
    sets = new Sets(source);
  }

  /**
   * Compiles a pattern with Pattern's flags.
   *
   * @throws java.util.regex.PatternSyntaxException if it is malformed
   * @throws UnsupportedOperationException naming a feature that the machine lacks
   */
  public static Compiled compile(String pattern, int flags) {
    return new Parser(pattern, flags).whole();
  }

  private Compiled whole() {
    checkFlags();
    Piece program = alternatives().accepted();
    if (source.peek() != Source.END) {
      throw source.errorBehind("Unmatched closing ')'");
    }
    int registers = Op.REGISTERS * (1 + Math.max(loops, Math.max(groups, highestReference)));
    String head = source.flags + "," + groups + "," + registers + ",";
    return new Compiled(head + program.code(), names, source.tables);
  }

  private Piece alternatives() {
    Piece piece = sequence();
    while (source.take("|")) {
      piece = piece.or(sequence());
    }
    return piece;
  }

  private Piece sequence() {
    Piece sequence = Piece.empty();
    while (source.peek() != Source.END && !source.sees("|") && !source.sees(")")) {
      Piece atom = source.take("(") ? group() : atom();
      if (atom != null) {
        sequence = sequence.then(quantified(atom));
      }
    }
    return sequence;
  }

  /** Anchors for lines are written in simpler terms, which keeps the machine small. */
  private Piece atom() {
    int next = source.peek();
    boolean unix = source.has(Pattern.UNIX_LINES);
    boolean multiline = source.has(Pattern.MULTILINE);
    if (next == '*' || next == '+' || next == '?') {
      throw source.error("Dangling meta character '" + (char) next + "'");
    } else if (next == '{') {
      return Piece.empty();
    } else if (source.take(".")) {
      String ends = unix ? "\n\n" : "\n\n\r\r\u0085\u0085\u2028\u2029";
      return Piece.ranges(source.has(Pattern.DOTALL) ? "" : ends).complement();
    } else if (multiline && source.take("^")) {
      String more = unix ? "" : "|(?<=[\\x85\\u2028\\u2029])|(?<=\\r)(?!\\n)";
      return expand("(?:\\A|(?<=\\n)" + more + ")(?!\\z)");
    } else if (multiline && source.take("$")) {
      return expand(unix ? "(?=\\n|\\z)" : "(?=\\z|" + LINE_END + ")");
    } else if (source.take("^") || source.take("\\A")) {
      return Piece.op(Op.AT_START);
    } else if (source.take("$") || source.take("\\Z")) {
      return expand(unix ? "(?=\\n?\\z)" : "(?=(?:|\\r\\n|" + LINE_END + ")\\z)");
    }
    return next == '\\' ? escape() : sets.single();
  }

  private Piece escape() {
    if (source.take("\\z")) {
      return Piece.op(Op.AT_END);
    } else if (source.take("\\G")) {
      return Piece.op(Op.AT_LAST_MATCH);
    } else if (source.take("\\R")) {
      return expand("\\r\\n|\\v");
    } else if (source.sees("\\b{g}")) {
      throw source.unsupported("\\b{g}");
    } else if (source.take("\\k<")) {
      String name = name();
      int found = (names + ",").indexOf("," + name + ",");
      if (found < 0) {
        throw source.errorBehind("named capturing group <" + name + "> does not exist");
      }
      return sameAs(found + 1 - names.substring(0, found).replace(",", "").length());
    }
    boolean boundary = source.take("\\b");
    if (boundary || source.take("\\B")) {
      source.need(Op.WORDS);
      return Piece.op(Op.AT_BOUNDARY, boundary ? 1 : 0);
    }
    for (int digit = 1; digit <= 9; digit++) {
      if (source.sees("\\" + digit)) {
        source.next();
        return sameAs(source.number(10, Piece.UNBOUNDED, Math.max(groups, digit)));
      }
    }
    return sets.single();
  }

  private Piece sameAs(int group) {
    highestReference = Math.max(highestReference, group);
    int cases =
        !source.has(Pattern.CASE_INSENSITIVE) ? 0 : source.has(Pattern.UNICODE_CASE) ? 2 : 1;
    if (cases == 2) {
      source.need(Op.CASES);
    }
    return Piece.op(Op.SAME_AS, group * Op.REGISTERS, cases).matchingAtMost(Piece.UNBOUNDED);
  }

  /** Null for one that only sets flags. */
  private @Nullable Piece group() {
    int outside = source.flags;
    if (!source.take("?")) {
      return capture("");
    }
    boolean negative = source.sees("!") || source.sees("<!");
    if (source.take("=") || source.take("!")) {
      return body(outside).accepted().inside(Op.AHEAD, negative ? 0 : 1);
    } else if (source.take("<=") || source.take("<!")) {
      Piece body = body(outside);
      return body.accepted().inside(Op.BEHIND, negative ? 0 : 1, body.longest());
    } else if (source.take(">")) {
      return body(outside).atomic();
    } else if (source.take("<")) {
      String name = name();
      if ((names + ",").contains("," + name + ",")) {
        throw source.errorBehind("Named capturing group <" + name + "> is already defined");
      }
      return capture(name);
    }
    source.flags |= flags();
    if (source.take("-")) {
      source.flags &= ~flags();
    }
    checkFlags();
    if (source.take(")")) {
      return null;
    } else if (!source.take(":")) {
      throw source.error("Unknown inline modifier");
    }
    return body(outside);
  }

  private Piece capture(String name) {
    names += "," + name;
    int register = ++groups * Op.REGISTERS;
    return Piece.op(Op.OPEN, register).then(body(source.flags)).then(Piece.op(Op.CLOSE, register));
  }

  private Piece body(int flagsAfter) {
    Piece body = alternatives();
    if (!source.take(")")) {
      throw source.error("Unclosed group");
    }
    source.flags = flagsAfter;
    return body;
  }

  private String name() {
    if (!Sets.isLetter(source.peek())) {
      throw source.error("capturing group name does not start with a Latin letter");
    }
    String name = "";
    while (Sets.isLetter(source.peek()) || (source.peek() >= '0' && source.peek() <= '9')) {
      name += (char) source.next();
    }
    if (!source.take(">")) {
      throw source.error("named capturing group is missing trailing '>'");
    }
    return name;
  }

  private int flags() {
    int flags = 0;
    while (Sets.isLetter(source.peek()) && FLAGS.indexOf(source.peek()) >= 0) {
      flags |= 1 << FLAGS.indexOf(source.next());
    }
    return flags;
  }

  private void checkFlags() {
    if (source.has(Pattern.CANON_EQ | Pattern.UNICODE_CHARACTER_CLASS)) {
      throw source.unsupported(
          source.has(Pattern.CANON_EQ) ? "CANON_EQ" : "UNICODE_CHARACTER_CLASS");
    }
  }

  private Piece quantified(Piece atom) {
    int least = source.sees("+") ? 1 : 0;
    int most = source.sees("?") ? 1 : Piece.UNBOUNDED;
    if (source.take("{")) {
      least = count();
      if (least < 0) {
        throw source.error("Illegal repetition");
      }
      most = source.take(",") ? count() : least;
      most = most < 0 ? Piece.UNBOUNDED : most;
      if (!source.take("}")) {
        throw source.error("Unclosed counted closure");
      } else if (most < least) {
        throw source.errorBehind("Illegal repetition range");
      }
    } else if (!source.take("*") && !source.take("+") && !source.take("?")) {
      return atom;
    }
    boolean lazy = source.take("?");
    int register = loops++ * Op.REGISTERS + 3;
    if (!lazy && source.take("+")) {
      // The JDK gives up no part of a possessive round, even to reach the least count.
      return (atom.isSet() ? atom : atom.atomic()).repeated(least, most, false, register).atomic();
    }
    return atom.repeated(least, most, lazy, register);
  }

  private int count() {
    return source.peek() == Source.END ? -1 : source.number(10, Piece.UNBOUNDED, Piece.UNBOUNDED);
  }

  /** The pattern must have no groups or loops, which would need registers. */
  private static Piece expand(String pattern) {
    return new Parser(pattern, 0).alternatives();
  }
}
