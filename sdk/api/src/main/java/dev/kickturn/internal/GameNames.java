package dev.kickturn.internal;

/** The game writes the names of an enum's constants in lower case. */
public final class GameNames {
  private GameNames() {}

  public static String of(Enum<?> constant) {
    return lowerCase(constant.name());
  }

  /** Of ASCII alone: toLowerCase would bring Unicode's tables into every plugin. */
  public static String lowerCase(String name) {
    String lower = "";
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      lower += letter >= 'A' && letter <= 'Z' ? (char) (letter + ('a' - 'A')) : letter;
    }
    return lower;
  }
}
