package dev.kickturn.classlib.internal.java.util.regex;

/** PatternSyntaxException. */
public class KPatternSyntaxException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String description;
  private final String pattern;
  private final int index;

  public KPatternSyntaxException(String description, String pattern, int index) {
    super(
        description
            + (index >= 0 ? " near index " + index : "")
            + "\n"
            + pattern
            + (index >= 0 && index < pattern.length() ? "\n" + " ".repeat(index) + "^" : ""));
    this.description = description;
    this.pattern = pattern;
    this.index = index;
  }

  public String getDescription() {
    return description;
  }

  public String getPattern() {
    return pattern;
  }

  public int getIndex() {
    return index;
  }
}
