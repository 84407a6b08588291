package dev.kickturn.luau.internal.text;

/**
 * A Luau expression.
 *
 * @param simple whether it is a local or a constant, which may be evaluated any number of times
 */
public record Code(String text, Precedence precedence, boolean simple) {
  public static Code name(String name) {
    return new Code(name, Precedence.PREFIX, true);
  }

  /** A call, an indexing, or a variable that other code may assign. */
  public static Code prefix(String text) {
    return new Code(text, Precedence.PREFIX, false);
  }

  /** The text, in parentheses if it would not hold together where this much is needed. */
  public String at(Precedence needed) {
    return precedence.compareTo(needed) >= 0 ? text : "(" + text + ")";
  }
}
