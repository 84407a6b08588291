import java.util.function.IntUnaryOperator;

/** Samples each of Character's tables. UnicodeTablesTest checks the data, and this its reading. */
public class Characters {
  public static void main(String[] arguments) {
    digest("letter", p -> bits(Character.isLetter(p), Character.isLetterOrDigit(p)));
    digest("alphabetic", p -> bits(Character.isAlphabetic(p), Character.isIdeographic(p)));
    digest("case", p -> bits(Character.isUpperCase(p), Character.isLowerCase(p)));
    digest("space", p -> bits(Character.isWhitespace(p), Character.isSpaceChar(p)));
    digest(
        "digit",
        p -> Character.digit(p, 30) * 4 + bits(Character.isDigit(p), Character.isISOControl(p)));
    digest(
        "identifier",
        p -> bits(Character.isJavaIdentifierStart(p), Character.isJavaIdentifierPart(p)));
    digest("type", Character::getType);
    digest("number", Character::getNumericValue);
    digest("upper", Character::toUpperCase);
    digest("lower", Character::toLowerCase);
    digest("title", Character::toTitleCase);
    digest("text", p -> Character.isValidCodePoint(p) ? bothCases(Character.toString(p)) : 0);
    Character boxed = 'x';
    System.out.println(
        (boxed == Character.valueOf('x')) + " " + boxed.equals('y') + boxed.compareTo('é') + boxed);
    System.out.println(
        Character.forDigit(11, 16) + " " + (int) Character.forDigit(11, 10) + char.class);
    System.out.println(
        Character.toChars(0x1F6F9).length + " " + (int) Character.highSurrogate(0x1F6F9));
  }

  static int bothCases(String text) {
    return (text.toUpperCase() + text.toLowerCase()).hashCode();
  }

  static int bits(boolean first, boolean second) {
    return (first ? 2 : 0) + (second ? 1 : 0);
  }

  static void digest(String name, IntUnaryOperator property) {
    int hash = 0;
    for (int point = -2;
        point < 0x111000;
        point += point < 0x600 ? 1 : point < 0x20000 ? 37 : 1009) {
      hash = hash * 31 + property.applyAsInt(point);
    }
    System.out.println(name + " " + hash);
  }
}
