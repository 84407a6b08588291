package dev.kickturn.classlib.internal.regex;

import java.util.regex.Pattern;

/** The classes that have names. Ranges are given as pairs of a first and a last character. */
final class NamedSets {
  /** Unicode's general categories, by the numbers that Character gives them. */
  private static final String CATEGORIES =
      "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

  /** Names for categories, each with the start of their codes. */
  private static final String ALIASES =
      " Letter=L javaLetter=L Digit=Nd javaDigit=Nd Punctuation=P Control=Cc Titlecase=Lt"
          + " javaTitleCase=Lt javaSpaceChar=Z ";

  private static final String PROPERTIES =
      " Alphabetic=0 javaAlphabetic=0 Lowercase=1 javaLowerCase=1 Uppercase=2 javaUpperCase=2"
          + " Ideographic=3 javaIdeographic=3 ";

  private NamedSets() {}

  static String ofEscape(char letter) {
    return switch (letter) {
      case 'd' -> "09";
      case 's' -> "  \t\r";
      case 'w' -> "azAZ09__";
      case 'v' -> "\n\r\u0085\u0085\u2028\u2029";
      default ->
          "  \t\t\u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000";
    };
  }

  static Piece ofProperty(String name, Source source) {
    boolean anyCase = source.has(Pattern.CASE_INSENSITIVE);
    String ranges = rangesOf(anyCase && isOneOf(name, " Lower Upper ") ? "Alpha" : name);
    if (!ranges.isEmpty()) {
      return Piece.ranges(ranges);
    }
    String bare = name.substring(name.startsWith("Is") ? 2 : name.startsWith("gc=") ? 3 : 0);
    String property = valueIn(PROPERTIES, bare);
    if (!property.equals(bare)) {
      source.need(Op.PROPERTIES);
      return anyCase && isOneOf(property, " 1 2 ")
          ? property(1).union(property(2)).union(categories(mask("Lt"), source))
          : property(property.charAt(0) - '0');
    }
    String code = valueIn(ALIASES, bare);
    if (code.equals("LC") || (anyCase && isOneOf(code, " Lu Ll Lt "))) {
      return categories(mask("Lu") | mask("Ll") | mask("Lt"), source);
    }
    int mask = isOneOf(code, " LD javaLetterOrDigit ") ? mask("L") | mask("Nd") : mask(code);
    if (mask == 0) {
      throw source.unsupported("\\p{" + name + "}");
    }
    return categories(mask, source);
  }

  private static String rangesOf(String name) {
    String table =
        "|Lower=az|Upper=AZ|ASCII=\0\177|Alpha=azAZ|Digit=09|Alnum=azAZ09|Punct=!/:@[`{~|Graph=!~"
            + "|Print= ~|Blank=  \t\t|Cntrl=\0\037\177\177|XDigit=09afAF|Space=  \t\r"
            + "|javaWhitespace=\t\r\034 \u1680\u1680\u2000\u2006\u2008\u200a\u2028\u2029\u205f\u205f"
            + "\u3000\u3000|";
    int found = table.indexOf("|" + name + "=");
    return found < 0
        ? ""
        : table.substring(found + name.length() + 2, table.indexOf("|", found + 1));
  }

  /** What a name stands for, or the name itself. */
  private static String valueIn(String table, String name) {
    int found = table.indexOf(" " + name + "=");
    return found < 0
        ? name
        : table.substring(found + name.length() + 2, table.indexOf(" ", found + 1));
  }

  private static boolean isOneOf(String name, String names) {
    return names.contains(" " + name + " ");
  }

  private static int mask(String code) {
    int mask = 0;
    for (int type = 0; type < 31 && !code.isEmpty(); type++) {
      mask |= CATEGORIES.substring(2 * type, 2 * type + 2).startsWith(code) ? 1 << type : 0;
    }
    return mask;
  }

  private static Piece categories(int mask, Source source) {
    source.need(Op.CATEGORIES);
    return Piece.op(Op.UNICODE, Op.CATEGORIES, mask, 0);
  }

  private static Piece property(int which) {
    return Piece.op(Op.UNICODE, Op.PROPERTIES, which, 0);
  }
}
