package dev.kickturn.classlib.internal.numbers;

import static dev.kickturn.classlib.internal.numbers.Patterns.find;
import static dev.kickturn.classlib.internal.numbers.Patterns.matches;

import dev.kickturn.classlib.internal.Luau;
import java.util.FormatFlagsConversionMismatchException;
import org.jspecify.annotations.Nullable;

/** A specifier, well formed or not, and the text before it. A format's last is only text. */
public final class FormatSpecifier {
  public final String textBefore;
  public final @Nullable FormatSpecifier next;
  public final boolean takesArgument;

  /** The argument's, counted from 1. Like the width and the precision, it is -1 if not given. */
  public final int position;

  /** From the percent sign to the first letter or percent sign after it, or else to the end. */
  public String source;

  final int width;
  final int precision;
  final boolean upperCase;

  /** In lower case. */
  final String conversion;

  /** What follows the flags. */
  final String tail;

  String flags;
  boolean checked;

  public FormatSpecifier(String format) {
    textBefore = find(format, "^[^%%]*");
    source = find(format, "%%[^%a%%]*.?");
    String index = find(source, "^.%d+%$");
    String options = after(source, matches(index, ".") ? index : "%");
    flags = find(options, "^[-#+ 0,(<]*");
    tail = after(options, flags);
    position = number(index, "%d+");
    width = number(tail, "^%d+");
    precision = number(tail, "%.(%d+)");
    conversion = lowerCase(find(tail, ".$"));
    upperCase = matches(tail, "%u");
    takesArgument = !is("[n%%]");
    next =
        matches(source, ".") ? new FormatSpecifier(after(after(format, textBefore), source)) : null;
  }

  public boolean has(String flagPattern) {
    return matches(flags, flagPattern);
  }

  boolean is(String conversionPattern) {
    return matches(conversion, conversionPattern);
  }

  void refuse(String flagPattern) {
    if (has(flagPattern)) {
      throw new FormatFlagsConversionMismatchException(find(flags, flagPattern), letter());
    }
  }

  char letter() {
    return firstByte(conversion);
  }

  @Luau("string.sub($0,#$1+1)")
  private static native String after(String text, String start);

  @Luau("tonumber(string.match($0,$1) or -1)")
  private static native int number(String text, String pattern);

  @Luau("string.lower($0)")
  private static native String lowerCase(String ascii);

  @Luau("string.byte($0)")
  private static native char firstByte(String ascii);
}
