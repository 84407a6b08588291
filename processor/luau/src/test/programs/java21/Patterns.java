import java.util.*;

public class Patterns {
  sealed interface Move permits Stance, Flip, Grind, Both {}

  enum Stance implements Move {
    REGULAR,
    GOOFY {},
    FAKIE
  }

  record Flip(String name, int turns) implements Move {}

  record Grind(double seconds) implements Move {
    @Override
    public double seconds() {
      if (seconds < 0) {
        throw new IllegalStateException("backwards");
      }
      return seconds;
    }
  }

  record Both<T extends Move>(T first, Move second) implements Move {}

  public static void main(String[] args) {
    Flip flip = new Flip("kick", 1);
    for (Move move :
        Arrays.asList(
            Stance.REGULAR,
            Stance.GOOFY,
            Stance.FAKIE,
            flip,
            new Flip(null, 3),
            new Grind(2),
            new Grind(-1),
            new Both<>(flip, new Grind(1)),
            new Both<>(Stance.GOOFY, flip),
            new Both<>(null, flip),
            null)) {
      try {
        System.out.println(name(move));
      } catch (MatchException e) {
        System.out.println(e + " from " + e.getCause());
      } catch (NullPointerException e) {
        System.out.println("no move");
      }
      System.out.println(move instanceof Both(Flip(var name, int turns), Grind any) && turns > 0);
    }
    for (Object any :
        Arrays.asList(null, "", "a", 1, 7, 2L, 'c', new int[1], new String[2], List.of(), flip)) {
      System.out.println(kind(any));
    }
    for (Stance stance : Arrays.asList(Stance.REGULAR, Stance.GOOFY, Stance.FAKIE, null)) {
      System.out.println(
          switch (stance) {
            case null -> "none";
            case GOOFY -> "goofy";
            case Stance it when it.ordinal() > 1 -> "late";
            case Stance it -> it.name();
          });
    }
    for (String text : Arrays.asList("a", "bb", "ccc", null)) {
      switch (text) {
        case "a", "ccc" -> System.out.println("constant");
        case String it when it.length() == 2 -> System.out.println("two");
        case null, default -> System.out.println("other");
      }
    }
    for (int number : new int[] {97, 300, 5}) {
      System.out.println(
          switch (Integer.valueOf(number)) {
            case 97, 300 -> "known";
            case Integer it -> "" + it;
          });
      System.out.println(
          switch (Character.valueOf((char) number)) {
            case 'a' -> "a";
            case Character it -> "" + (int) it;
          });
      System.out.println(
          switch (Byte.valueOf((byte) number)) {
            case 5 -> "five";
            case Byte it -> "" + it;
          });
    }
  }

  static String name(Move move) {
    return switch (move) {
      case Stance.REGULAR -> "regular";
      case Stance.GOOFY -> "goofy";
      case Stance other -> "stance " + other;
      case Flip(String name, int turns) when turns > 1 -> turns + " of " + name;
      case Flip(var name, var turns) -> name;
      case Grind(double seconds) -> seconds + " s";
      case Both(Flip first, Move second) -> "flip and " + name(second);
      case Both(Stance first, Move second) -> "stance";
      case Both(Grind first, Move second) -> "grind";
      case Both(Both<?> first, Move second) -> "many";
    };
  }

  static String kind(Object any) {
    return switch (any) {
      case null -> "null";
      case String text when text.isEmpty() -> "empty";
      case CharSequence text -> "text " + text;
      case Integer number when number > 5 -> "large";
      case Number number -> "number " + number;
      case int[] numbers -> "ints " + numbers.length;
      case Object[] items -> "objects " + items.length;
      case SequencedCollection<?> items -> "sequenced " + items;
      case Thread never -> "a class that the game lacks";
      case Record it -> it.toString();
      default -> "other";
    };
  }
}
