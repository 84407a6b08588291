package dev.kickturn.classlib.internal;

import dev.kickturn.classlib.internal.numbers.FormatExtras;
import dev.kickturn.classlib.internal.numbers.FormatSpecifier;
import dev.kickturn.classlib.internal.numbers.FormatValues;
import java.util.MissingFormatArgumentException;
import org.jspecify.annotations.Nullable;

/** What {@code String.format} and {@code printf} call. It formats as the root locale does. */
@Unchecked
public final class Formats {
  private Formats() {}

  public static String format(String format, @Nullable Object @Nullable [] arguments) {
    FormatExtras extras = new FormatExtras();
    FormatSpecifier first = parse(format);
    extras.check(first);
    return fill(first, arguments, extras);
  }

  /** Takes the place of {@link #format} where the compiler has seen that it needs no extras. */
  public static String formatPlain(String format, @Nullable Object @Nullable [] arguments) {
    return fill(parse(format), arguments, null);
  }

  /** One ordinary specifier of a constant format, whose argument's class was not known. */
  public static String formatOne(String specifier, @Nullable Object argument) {
    return specifier.equals("%d") && argument instanceof Integer
        ? argument.toString()
        : FormatValues.show(parse(specifier), argument, null);
  }

  private static FormatSpecifier parse(String format) {
    FormatSpecifier first = parsed(format);
    if (first == null) {
      first = new FormatSpecifier(format);
      remember(format, first);
    }
    return first;
  }

  private static String fill(
      FormatSpecifier first,
      @Nullable Object @Nullable [] arguments,
      @Nullable FormatExtras extras) {
    FormatSpecifier specifier = first;
    String text = specifier.textBefore;
    int unused = 0;
    int index = -1;
    while (specifier.next != null) {
      Object argument = null;
      if (specifier.takesArgument) {
        if (!specifier.has("<")) {
          index = specifier.position > 0 ? specifier.position - 1 : unused++;
        }
        if (index < 0 || (arguments != null && index >= arguments.length)) {
          throw new MissingFormatArgumentException(specifier.source);
        }
        argument = arguments == null ? null : arguments[index];
      }
      text += FormatValues.show(specifier, argument, extras) + specifier.next.textBefore;
      specifier = specifier.next;
    }
    return text;
  }

  @Luau("parsedFormats[$0]")
  private static native @Nullable FormatSpecifier parsed(String format);

  @Luau("parsedFormats[$0]=$1")
  private static native void remember(String format, FormatSpecifier first);
}
