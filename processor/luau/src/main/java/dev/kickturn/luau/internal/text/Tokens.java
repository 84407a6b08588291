package dev.kickturn.luau.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Splits the Luau that the compiler and its runtime are written in. Beside Luau's own tokens there
 * are a template's holes, {@code $0}, and references that the assembler fills in, {@code @S1}.
 */
public final class Tokens {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("and break continue do else elseif end false for function if in local nil not or repeat"
                  + " return then true until while")
              .split(" ", -1));

  /** What the game's sandbox has. */
  private static final Set<String> GLOBALS =
      Set.of(
          ("assert bit32 buffer debug error getmetatable math next os pcall print rawget rawset"
                  + " reskate select setmetatable string table tonumber tostring type typeof utf8"
                  + " vector xpcall")
              .split(" ", -1));

  private static final List<String> LONG_OPERATORS =
      List.of(
          "...", "..=", "//=", "..", "//", "==", "~=", "<=", ">=", "+=", "-=", "*=", "/=", "%=");

  private Tokens() {}

  /** The tokens, without comments. Strings are in double quotes, on one line. */
  public static List<String> of(String source) {
    List<String> tokens = new ArrayList<>();
    int at = 0;
    while (at < source.length()) {
      if (Character.isWhitespace(source.charAt(at))) {
        at++;
      } else if (source.startsWith("--", at)) {
        int end = source.indexOf('\n', at);
        at = end < 0 ? source.length() : end;
      } else {
        int end = endOfToken(source, at);
        tokens.add(source.substring(at, end));
        at = end;
      }
    }
    return tokens;
  }

  public static boolean isKeyword(String token) {
    return KEYWORDS.contains(token);
  }

  /**
   * Whether a token names a variable of ours: not a keyword, a global, a field or a table's key.
   */
  public static boolean isVariable(List<String> tokens, int index) {
    String token = tokens.get(index);
    if (!isWordStart(token.charAt(0)) || KEYWORDS.contains(token) || GLOBALS.contains(token)) {
      return false;
    }
    String before = index == 0 ? "" : tokens.get(index - 1);
    boolean assigned = index + 1 < tokens.size() && tokens.get(index + 1).equals("=");
    boolean key =
        assigned && (before.equals("{") || (before.equals(",") && isInTable(tokens, index)));
    return !before.equals(".") && !before.equals(":") && !key;
  }

  /** Whether two tokens would be read otherwise with nothing between them. */
  public static boolean needSpace(String left, String right) {
    char last = left.charAt(left.length() - 1);
    char first = right.charAt(0);
    return (isWordPart(last) && isWordPart(first))
        || (last == '-' && first == '-')
        || (last == '[' && first == '[')
        || (first == '.' && (last == '.' || Character.isDigit(left.charAt(0))));
  }

  private static boolean isInTable(List<String> tokens, int index) {
    int depth = 0;
    for (int i = index; i >= 0; i--) {
      String token = tokens.get(i);
      depth += token.equals("}") ? 1 : token.equals("{") ? -1 : 0;
      if (depth < 0) {
        return true;
      }
    }
    return false;
  }

  private static int endOfToken(String source, int start) {
    char first = source.charAt(start);
    int end = start + 1;
    if (first == '"') {
      while (source.charAt(end) != '"') {
        end += source.charAt(end) == '\\' ? 2 : 1;
      }
      return end + 1;
    }
    if (Character.isDigit(first)) {
      while (end < source.length() && continuesNumber(source, end)) {
        end++;
      }
      return end;
    }
    if (isWordStart(first) || first == '$' || first == '@') {
      while (end < source.length() && isWordPart(source.charAt(end))) {
        end++;
      }
      return end;
    }
    boolean mayGoOn = end < source.length() && "./=".indexOf(source.charAt(end)) >= 0;
    for (String operator : mayGoOn ? LONG_OPERATORS : List.<String>of()) {
      if (source.startsWith(operator, start)) {
        return start + operator.length();
      }
    }
    return end;
  }

  private static boolean continuesNumber(String source, int at) {
    char next = source.charAt(at);
    return isWordPart(next)
        || (next == '.' && !source.startsWith("..", at))
        || (next == '-' && source.charAt(at - 1) == 'e');
  }

  private static boolean isWordStart(char character) {
    return Character.isLetter(character) || character == '_';
  }

  static boolean isWordPart(char character) {
    return isWordStart(character) || Character.isDigit(character);
  }
}
