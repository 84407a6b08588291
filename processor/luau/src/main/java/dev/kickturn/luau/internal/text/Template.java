package dev.kickturn.luau.internal.text;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** Luau with holes, {@code $0} and so on, that puts parentheses just where they are needed. */
public final class Template {
  private static final Set<String> OPENERS = Set.of("(", "[", "{");
  private static final Set<String> CLOSERS = Set.of(")", "]", "}");
  private static final Set<String> SUFFIXES = Set.of(".", "[", ":", "(");
  private static final Set<String> LAZY = Set.of("and", "or", "then");
  private static final Set<String> CONSTANTS = Set.of("nil", "true", "false");

  private final List<String> tokens;

  private Template(List<String> tokens) {
    this.tokens = tokens;
  }

  public static Template of(String text) {
    return new Template(Tokens.of(text));
  }

  /** Fills a template that names nothing of the runtime's. */
  public static Code fill(String text, Code... arguments) {
    return of(text)
        .fill(
            List.of(arguments),
            name -> {
              throw new IllegalArgumentException(name + " in " + text);
            },
            "");
  }

  /** Whether it evaluates each of so many arguments exactly as a call would. */
  public boolean evaluatesOnceInOrder(int arguments) {
    int next = 0;
    boolean conditional = false;
    for (String token : tokens) {
      conditional |= LAZY.contains(token);
      if (isHole(token) && (conditional || hole(token) != next++)) {
        return false;
      }
    }
    return next == arguments;
  }

  /**
   * Fills the holes.
   *
   * @param link gives the reference for each of the runtime's names
   * @param lineMark is put before each call and indexing, since those can fail
   */
  public Code fill(List<Code> arguments, UnaryOperator<String> link, String lineMark) {
    if (tokens.size() == 1 && isHole(tokens.get(0))) {
      return arguments.get(hole(tokens.get(0)));
    }
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      if (isHole(token)) {
        text.add(arguments.get(hole(token)).at(neededAt(i)));
      } else if (Tokens.isVariable(tokens, i)) {
        text.add(lineMark).add(link.apply(token));
      } else if ((token.equals(".") || token.equals("[")) && isHole(token(i - 1))) {
        text.add(lineMark).add(token);
      } else {
        text.add(token);
      }
    }
    return new Code(text.toString(), precedence(), false);
  }

  private Precedence neededAt(int index) {
    if (SUFFIXES.contains(token(index + 1))) {
      return Precedence.PREFIX;
    }
    Precedence after = Precedence.ofBinary(token(index + 1));
    Precedence before = Precedence.ofBinary(token(index - 1));
    Precedence needed = after == null ? Precedence.CONDITIONAL : after.forLeftOperand();
    if (isUnary(index - 1)) {
      return needed.orTighter(Precedence.UNARY);
    }
    return before == null ? needed : needed.orTighter(before.forRightOperand());
  }

  private Precedence precedence() {
    String first = token(0);
    if (first.equals("if")) {
      return Precedence.CONDITIONAL;
    }
    boolean literal = startsWithOneOf(first, "0123456789\"{") || CONSTANTS.contains(first);
    Precedence loosest = literal ? Precedence.LITERAL : Precedence.PREFIX;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      depth += OPENERS.contains(token(i)) ? 1 : CLOSERS.contains(token(i)) ? -1 : 0;
      Precedence operator = isUnary(i) ? Precedence.UNARY : Precedence.ofBinary(token(i));
      if (depth == 0 && operator != null && operator.compareTo(loosest) < 0) {
        loosest = operator;
      }
    }
    return loosest;
  }

  private boolean isUnary(int index) {
    String token = token(index);
    return token.equals("not")
        || token.equals("#")
        || (token.equals("-") && !endsOperand(token(index - 1)));
  }

  private static boolean endsOperand(String token) {
    return CLOSERS.contains(token)
        || CONSTANTS.contains(token)
        || startsWithOneOf(token, "\"$@")
        || (!token.isEmpty() && Tokens.isWordPart(token.charAt(0)) && !Tokens.isKeyword(token));
  }

  private static boolean startsWithOneOf(String token, String characters) {
    return !token.isEmpty() && characters.indexOf(token.charAt(0)) >= 0;
  }

  private String token(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
  }

  private static boolean isHole(String token) {
    return token.startsWith("$");
  }

  private static int hole(String token) {
    return Integer.parseInt(token.substring(1));
  }
}
