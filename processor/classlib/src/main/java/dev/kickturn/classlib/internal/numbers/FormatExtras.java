package dev.kickturn.classlib.internal.numbers;

import static dev.kickturn.classlib.internal.numbers.Patterns.find;
import static dev.kickturn.classlib.internal.numbers.Patterns.matches;

import dev.kickturn.classlib.internal.java.util.KIllegalFormatArgumentIndexException;
import java.util.DuplicateFormatFlagsException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/**
 * The half of formatting that few formats need: the checks, {@code %h}, and Unicode's capitals. A
 * plugin that makes no such object carries none of it, as long as the class is not final: the
 * analysis follows a call on a final class without asking for an object.
 */
public class FormatExtras {
  private static final String FLAGS_IN_ORDER = "-#+ 0,(<";

  public void check(FormatSpecifier first) {
    for (FormatSpecifier it = first; it.next != null && !first.checked; it = it.next) {
      checkSyntax(it);
      sortFlags(it);
      checkSizes(it);
      checkFlags(it);
    }
    first.checked = true;
  }

  String general(FormatSpecifier specifier, @Nullable Object argument) {
    if (specifier.is("s")) {
      specifier.refuse("#");
    }
    return argument != null && specifier.is("h")
        ? Integer.toHexString(argument.hashCode())
        : FormatValues.general(specifier, argument);
  }

  @SuppressWarnings("StringCaseLocaleUsage") // The game has only the root locale.
  String upperCase(String text) {
    return text.toUpperCase();
  }

  private static void checkSyntax(FormatSpecifier specifier) {
    String tail = specifier.tail;
    String letter = find(tail, "^%d*%.%d+([%a%%])$") + find(tail, "^%d*([%a%%])$");
    if (letter.isEmpty()) {
      throw new UnknownFormatConversionException((specifier.source + "%").substring(1, 2));
    }
    if (specifier.position == 0) {
      throw new KIllegalFormatArgumentIndexException(0);
    }
    if (specifier.has("(.).*%1")) {
      throw new DuplicateFormatFlagsException(find(specifier.flags, "(.).*%1"));
    }
    if (!matches(letter, "[bBcCdeEfgGhHnosSxX%%]")) {
      throw new UnknownFormatConversionException(letter);
    }
  }

  /** Messages quote a specifier in this form. */
  private static void sortFlags(FormatSpecifier specifier) {
    specifier.flags =
        Patterns.replace(
            FLAGS_IN_ORDER, "[^_" + Patterns.replace(specifier.flags, "%-", "%%-") + "]", "");
    String index = specifier.has("<") ? "" : find(specifier.source, "%d+%$");
    specifier.source = "%" + specifier.flags + index + specifier.tail;
  }

  private static void checkSizes(FormatSpecifier specifier) {
    if (specifier.precision >= 0 && specifier.is("[cn%%]")) {
      throw new IllegalFormatPrecisionException(specifier.precision);
    }
    if (specifier.width >= 0 && specifier.is("n")) {
      throw new IllegalFormatWidthException(specifier.width);
    }
  }

  /** In the JDK's order, so that a specifier with two faults gets the same exception. */
  private static void checkFlags(FormatSpecifier specifier) {
    boolean numeric = specifier.is("[d-gox]");
    if (!specifier.takesArgument && specifier.has(specifier.is("n") ? "." : "[^-]")) {
      throw illegalFlags(specifier);
    }
    if (specifier.is("[bch]")) {
      specifier.refuse(specifier.is("c") ? "[^-<]" : "#");
    }
    if (specifier.width < 0 && specifier.has(numeric ? "[-0]" : "%-")) {
      throw new MissingFormatWidthException(specifier.source);
    }
    if (numeric && (specifier.has("%+ ") || specifier.has("%-.*0"))) {
      throw illegalFlags(specifier);
    }
    if (specifier.precision >= 0 && specifier.is("[dox]")) {
      throw new IllegalFormatPrecisionException(specifier.precision);
    }
    if (!specifier.is("f")) {
      specifier.refuse(!numeric ? "[^-#<]" : specifier.is("[dg]") ? "#" : ",");
    }
  }

  /** The JDK counts a capital conversion as a flag. */
  private static RuntimeException illegalFlags(FormatSpecifier specifier) {
    return new IllegalFormatFlagsException(
        Patterns.replace(specifier.flags, "^%-?", specifier.upperCase ? "%0^" : "%0"));
  }
}
