package dev.kickturn.classlib.internal.java.util.regex;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.classlib.internal.regex.Op;
import dev.kickturn.classlib.internal.text.Strings;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of Luau's own, which the export has found to match as a constant regular expression
 * does. Luau runs it some forty times as fast as the {@link Machine}.
 */
@Unchecked
final class Shortcut {
  private final int[] code;
  private final String pattern;
  private final boolean replacesInAnyText;
  private final boolean isAtStart;
  private final boolean isAtEnd;

  private Shortcut(int[] code, String pattern, boolean replacesInAnyText) {
    this.code = code;
    this.pattern = pattern;
    this.replacesInAnyText = replacesInAnyText;
    isAtStart = contains(pattern, "^^");
    isAtEnd = contains(pattern, "%$$");
  }

  /** The export adds a call of this after the one that loads the pattern. */
  static void attach(KPattern owner, String pattern, boolean replacesInAnyText) {
    if (owner.shortcut == null) {
      owner.shortcut = new Shortcut(owner.code, pattern, replacesInAnyText);
    }
  }

  /** Java's {@code $} also matches before a line break that ends the text. */
  boolean canSearch(String text) {
    return Strings.isAscii(text) && !(isAtEnd && endsInLineBreak(text));
  }

  /** As {@link Machine#search}, in the whole of a text that it can search. */
  boolean search(String text, int first, boolean onlyAtFirst, boolean toTheEnd, int[] registers) {
    if (isAtStart && first > 0) {
      return false;
    }
    String start = onlyAtFirst && !isAtStart ? "^" : "";
    Object found = find(text, start, pattern, toTheEnd && !isAtEnd ? "$" : "", first);
    if (isEmpty(found)) {
      return false;
    }
    registers[0] = position(found, 1);
    registers[1] = position(found, 2) + 1;
    int key = 3;
    for (int pc = Machine.START; code[pc] != Op.ACCEPT; pc += code[pc + 1]) {
      if (code[pc] == Op.OPEN || code[pc] == Op.CLOSE) {
        registers[code[pc + 2] + code[pc] - Op.OPEN] = position(found, key++);
      }
    }
    return true;
  }

  /** Null if the text or the replacement needs more than one {@code gsub}. */
  @Nullable String replaceAll(String text, @Nullable String replacement) {
    return replacement != null
            && !contains(replacement, "[$\\%%]")
            && (replacesInAnyText || canSearch(text))
        ? substitute(text, pattern, replacement)
        : null;
  }

  @Luau("string.find($0,\"[\\r\\n]\",-1)")
  private static native boolean endsInLineBreak(String text);

  @Luau("string.find($0,$1)")
  private static native boolean contains(String text, String pattern);

  @Luau("{string.find($0,$1..$2..$3,$4+1)}")
  private static native Object find(
      String text, String start, String pattern, String end, int from);

  @Luau("$0[1]==nil")
  private static native boolean isEmpty(Object found);

  @Luau("$0[$1]-1")
  private static native int position(Object found, int key);

  @Luau("(string.gsub($0,$1,$2))")
  private static native String substitute(String text, String pattern, String replacement);
}
