package dev.kickturn.classlib.internal.numbers;

import static dev.kickturn.classlib.internal.Concat.join;
import static dev.kickturn.classlib.internal.numbers.Patterns.find;
import static dev.kickturn.classlib.internal.numbers.Patterns.matches;
import static dev.kickturn.classlib.internal.numbers.Patterns.replace;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Unchecked;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;
import org.jspecify.annotations.Nullable;

/** Shows an argument as its specifier asks. Only a plugin that formats a class pays for it. */
@Unchecked
public final class FormatValues {
  private FormatValues() {}

  public static String show(
      FormatSpecifier specifier, @Nullable Object argument, @Nullable FormatExtras extras) {
    String text;
    if (argument != null && specifier.is("[c-gox]")) {
      text = typed(specifier, argument);
    } else {
      text = extras == null ? general(specifier, argument) : extras.general(specifier, argument);
      if (specifier.precision >= 0 && specifier.precision < text.length()) {
        text = start(text, specifier.precision);
      }
    }
    if (specifier.upperCase) {
      text = extras == null ? asciiUpperCase(text) : extras.upperCase(text);
    }
    if (specifier.width < 0) {
      return text;
    }
    String padding = repeat(" ", specifier.width - text.length());
    return specifier.has("%-") ? join(text, padding) : join(padding, text);
  }

  static String general(FormatSpecifier specifier, @Nullable Object argument) {
    if (!specifier.takesArgument) {
      return specifier.is("n") ? "\n" : "%";
    }
    return specifier.is("b") && !(argument instanceof Boolean)
        ? (argument == null ? "false" : "true")
        : String.valueOf(argument);
  }

  private static String typed(FormatSpecifier specifier, Object argument) {
    int bits =
        argument instanceof Integer
            ? 32
            : argument instanceof Short ? 16 : argument instanceof Byte ? 8 : 0;
    if (specifier.is("[efg]")) {
      if (argument instanceof Double || argument instanceof Float) {
        return decimal(specifier, Double.toString(((Number) argument).doubleValue()));
      }
      if (argument instanceof BigDecimal) {
        return decimal(specifier, argument.toString());
      }
    } else if (specifier.is("c")) {
      if (argument instanceof Character) {
        return argument.toString();
      }
      if (bits > 0) {
        return character(((Number) argument).intValue());
      }
    } else if (bits > 0 || argument instanceof Long || argument instanceof BigInteger) {
      return specifier.is("d")
          ? signed(specifier, "", argument.toString())
          : octalOrHex(specifier, (Number) argument, bits);
    }
    throw new IllegalFormatConversionException(specifier.letter(), argument.getClass());
  }

  private static String character(int codePoint) {
    if (codePoint < 0 || codePoint > Character.MAX_CODE_POINT) {
      throw new IllegalFormatCodePointException(codePoint);
    }
    return textOf(codePoint);
  }

  /** Only a BigInteger has a sign here; the others show their bits. */
  private static String octalOrHex(FormatSpecifier specifier, Number number, int bits) {
    int radix = specifier.is("o") ? 8 : 16;
    String prefix = !specifier.has("#") ? "" : radix == 8 ? "0" : "0x";
    if (number instanceof BigInteger big) {
      return signed(specifier, prefix, big.toString(radix));
    }
    specifier.refuse("%(");
    specifier.refuse("[ +]");
    return signed(
        specifier,
        prefix,
        bits > 0
            ? unsigned(radix, number.intValue(), bits)
            : Long.toUnsignedString(number.longValue(), radix));
  }

  /** Java rounds the digits that {@code toString} gives, not the exact value. */
  private static String decimal(FormatSpecifier specifier, String number) {
    if (!matches(number, "%d")) {
      return matches(number, "N") ? number : signed(specifier, "", number);
    }
    String size =
        layOut(number, specifier.conversion, specifier.precision < 0 ? 6 : specifier.precision);
    if (!specifier.has("#")) {
      size = replace(size, "%.%f[^.%d]", "");
    }
    return signed(specifier, "", join(find(number, "^%-"), size));
  }

  private static String signed(FormatSpecifier specifier, String prefix, String number) {
    String size = find(number, "[^-].*");
    String before = specifier.has("%+") ? "+" : specifier.has(" ") ? " " : "";
    String after = "";
    if (!size.equals(number)) {
      before = specifier.has("%(") ? "(" : "-";
      after = specifier.has("%(") ? ")" : "";
    }
    before = join(before, prefix);
    after = join(specifier.has(",") ? group(size) : size, after);
    if (specifier.has("0") && !matches(size, "I")) {
      after = join(repeat("0", specifier.width - join(before, after).length()), after);
    }
    return join(before, after);
  }

  @Luau("substring($0,0,$1)")
  private static native String start(String text, int length);

  @Luau("string.upper($0)")
  private static native String asciiUpperCase(String text);

  @Luau("string.rep($0,$1)")
  private static native String repeat(String text, int countOrNegative);

  @Luau("if $0<65536 then utf8.char($0) else splitSurrogates(utf8.char($0))")
  private static native String textOf(int codePoint);

  @Luau("wordsToString($0,0,$1%2^$2)")
  private static native String unsigned(int radix, int value, int bits);

  @Luau("layOutDecimal($0,$1,$2)")
  private static native String layOut(String number, String style, int precision);

  @Luau("groupDigits($0)")
  private static native String group(String size);
}
