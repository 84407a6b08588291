package dev.kickturn.luau.internal.syntax;

import java.util.Set;
import java.util.function.Predicate;

/** Which names Luau takes, and which are taken already. */
public final class Words {
  static final Set<String> KEYWORDS =
      words(
          "and break continue do else elseif end false for function if in local nil not or repeat"
              + " return then true until while");

  /** What the game's sandbox has. */
  static final Set<String> GLOBALS =
      words(
          "assert bit32 buffer debug error getmetatable ipairs math next os pairs pcall print"
              + " rawequal rawget rawlen rawset reskate select setmetatable string table tonumber"
              + " tostring type typeof unpack utf8 vector xpcall");

  /** At the start of a statement, later versions of Luau may read these as keywords. */
  private static final Set<String> CONTEXTUAL = words("const export");

  private Words() {}

  public static Set<String> words(String text) {
    return Set.of(text.split(" ", -1));
  }

  /** Whether a variable of this name would hide or be something of Luau's. */
  public static boolean isReserved(String word) {
    return KEYWORDS.contains(word) || GLOBALS.contains(word) || CONTEXTUAL.contains(word);
  }

  /** A name as near to the hint as can be, which is no keyword and not taken. */
  public static String nearest(String hint, Predicate<String> isTaken) {
    String plain = identifier(hint);
    String joint = Character.isDigit(plain.charAt(plain.length() - 1)) ? "_" : "";
    String word = plain;
    for (int number = 2; KEYWORDS.contains(word) || isTaken.test(word); number++) {
      word = plain + joint + number;
    }
    return word;
  }

  static boolean isWordPart(char unit) {
    return unit == '_' || (unit < 128 && Character.isLetterOrDigit(unit));
  }

  /** It never starts with two underscores, as the keys of metatables do. */
  private static String identifier(String hint) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < hint.length(); i++) {
      char unit = hint.charAt(i);
      if (unit > 127) {
        word.append('u').append(Integer.toHexString(unit));
      } else if (Character.isLetterOrDigit(unit)) {
        word.append(unit);
      } else if (word.isEmpty() || word.charAt(word.length() - 1) != '_') {
        word.append('_');
      }
    }
    return word.isEmpty() || Character.isDigit(word.charAt(0)) ? "_" + word : word.toString();
  }
}
