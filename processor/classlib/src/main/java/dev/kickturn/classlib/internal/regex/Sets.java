package dev.kickturn.classlib.internal.regex;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what matches one code point: literals, escapes and classes in brackets. */
final class Sets {
  private final Source source;

  Sets(Source source) {
    this.source = source;
  }

  static boolean isLetter(int point) {
    return (point | 32) >= 'a' && (point | 32) <= 'z';
  }

  Piece single() {
    Piece named = named();
    if (named != null) {
      return named;
    }
    int point = literal();
    return range(point, point);
  }

  /** A class in brackets or a class's escape, if one comes next. */
  private @Nullable Piece named() {
    if (source.take("[")) {
      return brackets();
    }
    for (int i = 0; i < 6; i++) {
      boolean negated = source.take("\\" + "DSWHVP".charAt(i));
      if (negated || source.take("\\" + "dswhvp".charAt(i))) {
        Piece set = i == 5 ? property() : Piece.ranges(NamedSets.ofEscape("dswhv".charAt(i)));
        return negated ? set.complement() : set;
      }
    }
    return null;
  }

  private Piece property() {
    if (source.peek() == Source.END) {
      throw source.error("Unclosed character family");
    }
    String name =
        source.take("{")
            ? source.until("}", "Unclosed character family")
            : "" + (char) source.next();
    return NamedSets.ofProperty(name, source);
  }

  private Piece brackets() {
    boolean negated = source.take("^");
    Piece set = members(true);
    while (source.take("&&")) {
      Piece more = members(false);
      set = set.size() == 0 ? more : more.size() == 0 ? set : set.intersection(more);
    }
    source.next();
    return negated ? set.complement() : set.size() == 0 ? set.inside(Op.ANY_OF) : set;
  }

  /** A bracket that comes first in a class is a member of it. */
  private Piece members(boolean atStart) {
    Piece members = Piece.empty();
    while (!source.sees("&&") && (!source.sees("]") || (atStart && members.size() == 0))) {
      Piece named = named();
      members = members.then(named != null ? named : literalOrRange());
    }
    return members.size() == 0 ? members : members.inside(Op.ANY_OF);
  }

  private Piece literalOrRange() {
    if (source.peek() == Source.END) {
      throw source.errorBehind("Unclosed character class");
    }
    int first = literal();
    int last = !source.sees("-]") && !source.sees("-[") && source.take("-") ? literal() : first;
    if (last < first) {
      throw source.errorBehind("Illegal character range");
    }
    return range(first, last);
  }

  private Piece range(int first, int last) {
    Piece exact = Piece.range(first, last);
    if (!source.has(Pattern.CASE_INSENSITIVE)) {
      return exact;
    }
    if (source.has(Pattern.UNICODE_CASE)) {
      source.need(Op.CASES);
      return Piece.op(Op.UNICODE, Op.CASES, first, last);
    }
    // Either of the added ranges may be empty.
    return Piece.op(
        Op.RANGES,
        first,
        last,
        Math.max(first, 'a') - 32,
        Math.min(last, 'z') - 32,
        Math.max(first, 'A') + 32,
        Math.min(last, 'Z') + 32);
  }

  private int literal() {
    if (!source.take("\\")) {
      return source.next();
    }
    int point = source.next();
    int control = "tnrfae".indexOf(point);
    if (control >= 0) {
      return "\t\n\r\f\007\033".charAt(control);
    }
    return switch (point) {
      case '0' -> checked(source.number(8, 3, 255), "Illegal octal escape sequence");
      case 'x' -> hexadecimal();
      case 'u' -> unicode();
      case 'c' -> checked(source.next(), "Illegal control escape sequence") ^ 64;
      case 'N', 'X' -> throw source.unsupported("\\" + (char) point);
      case Source.END -> throw source.errorBehind("Unescaped trailing backslash");
      default -> {
        if (isLetter(point) || (point >= '1' && point <= '9')) {
          throw source.errorBehind("Illegal/unsupported escape sequence");
        }
        yield point;
      }
    };
  }

  private int hexadecimal() {
    String problem = "Illegal hexadecimal escape sequence";
    if (!source.take("{")) {
      return source.hex(2, problem);
    }
    int point = source.number(16, Piece.UNBOUNDED, Character.MAX_CODE_POINT);
    return checked(source.take("}") ? point : -1, problem);
  }

  private int unicode() {
    String problem = "Illegal Unicode escape sequence";
    char unit = (char) source.hex(4, problem);
    if (Character.isHighSurrogate(unit)) {
      for (char second : "cdefCDEF".toCharArray()) {
        if (source.sees("\\ud" + second) || source.sees("\\uD" + second)) {
          source.take("\\u");
          return Character.toCodePoint(unit, (char) source.hex(4, problem));
        }
      }
    }
    return unit;
  }

  private int checked(int point, String problem) {
    if (point < 0) {
      throw source.error(problem);
    }
    return point;
  }
}
