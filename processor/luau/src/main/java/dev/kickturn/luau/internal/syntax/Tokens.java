package dev.kickturn.luau.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a source, without its comments, to be taken one by one. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s++|--.*+|(\"(?:[^\"\\\\\\n]++|\\\\.)*+\""
              + "|0[xX]\\w++|\\d++(?:\\.(?!\\.)\\d*+)?(?:[eE][+-]?\\d++)?|\\$?\\w++"
              + "|\\.\\.\\.|(?:\\.\\.|//|[-+*/%^=~<>])=?|\\S)");

  private final List<String> tokens = new ArrayList<>();
  private int next;

  Tokens(String source) {
    Matcher matcher = TOKEN.matcher(source);
    while (matcher.find()) {
      if (matcher.group(1) != null) {
        tokens.add(matcher.group(1));
      }
    }
  }

  /** Empty at the end. */
  String peek() {
    return peek(0);
  }

  String peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead) : "";
  }

  String take() {
    String token = peek();
    next++;
    return token;
  }

  /** Takes the token if it comes next. */
  boolean skip(String token) {
    boolean found = peek().equals(token);
    next += found ? 1 : 0;
    return found;
  }

  void expect(String token) {
    if (!skip(token)) {
      throw unexpected(token.isEmpty() ? "the end" : token);
    }
  }

  boolean isAtName() {
    return peek().matches("[A-Za-z_]\\w*") && !Words.KEYWORDS.contains(peek());
  }

  String takeName() {
    if (!isAtName()) {
      throw unexpected("a name");
    }
    return take();
  }

  IllegalArgumentException unexpected(String wanted) {
    List<String> before = tokens.subList(Math.max(0, next - 12), Math.min(next, tokens.size()));
    return new IllegalArgumentException(
        "Luau needs %s, not `%s`, after `%s`".formatted(wanted, peek(), String.join(" ", before)));
  }
}
