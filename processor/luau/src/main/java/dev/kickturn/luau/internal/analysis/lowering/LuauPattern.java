package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.classlib.internal.regex.Compiled;
import dev.kickturn.classlib.internal.regex.Op;
import dev.kickturn.classlib.internal.regex.Parser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A pattern of Luau's own that finds the same in ASCII text as a regular expression does. There is
 * one for a row of sets, greedy runs of a set and groups, between optional anchors. Each edge of a
 * group is a position capture. A final {@code $} is only right where no line break ends the text.
 *
 * @param replacesInAnyText whether its matches also cover the right bytes of other text
 */
record LuauPattern(String text, boolean replacesInAnyText) {
  private static final int ASCII = 128;
  private static final int POINTS = Character.MAX_CODE_POINT + 1;
  private static final int HEAD = 3;

  /** Luau has 32 captures, and recurses for each item. */
  private static final int MOST_ITEMS = 32;

  /** Each optional item doubles the time that a failure can take. */
  private static final int MOST_OPTIONAL = 8;

  /** Whole instructions: those for the end of the text, and for the end of its last line. */
  private static final List<int[]> ENDS =
      List.of(only("\\z", 0), only("$", 0), only("$", Pattern.UNIX_LINES));

  static Optional<LuauPattern> of(Compiled compiled) {
    int[] code = numbers(compiled);
    List<String> items = new ArrayList<>();
    int optional = 0;
    boolean isAllAscii = true;
    boolean consumes = false;
    boolean isOneWideRun = false;
    for (int pc = HEAD; code[pc] != Op.ACCEPT; pc += code[pc + 1]) {
      int op = code[pc];
      if (op == Op.OPEN || op == Op.CLOSE) {
        items.add("()");
      } else if (op == Op.AT_START && pc == HEAD) {
        items.add("^");
      } else if (isFinalAnchor(code, pc)) {
        items.add("$");
        isAllAscii = false; // Beyond ASCII, more characters end a line.
      } else {
        Optional<BitSet> set = members(code, op == Op.RUN ? pc + 4 : pc);
        int least = op == Op.RUN ? code[pc + 2] : 1;
        int most = op == Op.RUN ? code[pc + 3] : 1;
        boolean isEndless = most == Integer.MAX_VALUE;
        if (set.isEmpty() || (isEndless ? least : most) > MOST_ITEMS) {
          return Optional.empty();
        }
        repeat(items, item(set.get()), least, most);
        optional += isEndless ? 0 : most - least;
        isAllAscii &= set.get().length() <= ASCII;
        consumes |= least > 0;
        isOneWideRun = isEndless && set.get().nextClearBit(ASCII) == POINTS;
      }
    }
    // An empty match, or a count of wide characters, would cut one between its bytes.
    boolean inAnyText = consumes && (isAllAscii || (isOneWideRun && items.size() == 1));
    return items.isEmpty() || items.size() > MOST_ITEMS || optional > MOST_OPTIONAL
        ? Optional.empty()
        : Optional.of(new LuauPattern(String.join("", items), inAnyText));
  }

  private static void repeat(List<String> items, String item, int least, int most) {
    boolean isEndless = most == Integer.MAX_VALUE;
    for (int count = 1; count <= (isEndless ? Math.max(least, 1) : most); count++) {
      String last = least == 0 ? "*" : "+";
      items.add(item + (isEndless ? (count >= least ? last : "") : count > least ? "?" : ""));
    }
  }

  private static boolean isFinalAnchor(int[] code, int pc) {
    return ENDS.stream().anyMatch(end -> Arrays.equals(code, pc, code.length, end, 0, end.length));
  }

  /** Empty if the instruction is no set, or needs Unicode's tables. */
  private static Optional<BitSet> members(int[] code, int pc) {
    BitSet set = new BitSet();
    int end = pc + code[pc + 1];
    if (code[pc] == Op.RANGES) {
      for (int i = pc + 2; i < end; i += 2) {
        set.set(code[i], Math.max(code[i], code[i + 1] + 1));
      }
    } else if (code[pc] == Op.ANY_OF || code[pc] == Op.NONE_OF) {
      for (int member = pc + 2; member < end; member += code[member + 1]) {
        Optional<BitSet> more = members(code, member);
        if (more.isEmpty()) {
          return more;
        }
        set.or(more.get());
      }
      if (code[pc] == Op.NONE_OF) {
        set.flip(0, POINTS);
      }
    } else {
      return Optional.empty();
    }
    return Optional.of(set);
  }

  /** What matches one byte. It takes the bytes beyond ASCII if the set has the last code point. */
  private static String item(BitSet set) {
    BitSet listed = set.get(0, ASCII);
    boolean isNegated = set.get(POINTS - 1);
    if (isNegated) {
      listed.flip(0, ASCII);
    }
    if (listed.isEmpty()) {
      return isNegated ? "." : "[^%d%D]";
    }
    // Brackets keep a dollar sign from looking like the anchor.
    boolean isBare = !isNegated && listed.cardinality() == 1 && !listed.get('$');
    return isBare ? list(listed) : (isNegated ? "[^" : "[") + list(listed) + "]";
  }

  /** The ends of a range cannot be escaped, so punctuation is listed one by one. */
  private static String list(BitSet set) {
    StringBuilder text = new StringBuilder();
    int first = set.nextSetBit(0);
    while (first >= 0) {
      int last = first;
      while (!isPunctuation(first) && set.get(last + 1) && !isPunctuation(last + 1)) {
        last++;
      }
      text.append(isPunctuation(first) ? "%" : "").append((char) first);
      if (last > first) {
        text.append('-').append((char) last);
      }
      first = set.nextSetBit(last + 1);
    }
    return text.toString();
  }

  private static boolean isPunctuation(int point) {
    return point > ' ' && point < 127 && !Character.isLetterOrDigit(point);
  }

  private static int[] only(String pattern, int flags) {
    int[] code = numbers(Parser.compile(pattern, flags));
    return Arrays.copyOfRange(code, HEAD, code.length);
  }

  private static int[] numbers(Compiled compiled) {
    return Arrays.stream(compiled.code().split(",")).mapToInt(Integer::parseInt).toArray();
  }
}
