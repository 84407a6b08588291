public class Switches {
  enum Stance {
    REGULAR,
    GOOFY,
    FAKIE
  }

  /** "Aa" and "BB" have the same hash code, and so have their pairs. */
  static String byText(String text) {
    String path = "";
    switch (text) {
      case "Aa":
        path += "1";
      case "BB", "AaBB":
        path += "2";
        break;
      default:
        path += "?";
      case "BBAa":
        path += "3";
        break;
      case "", "\0":
    }
    return path;
  }

  static int sparse(int key) {
    return switch (key) {
      case Integer.MIN_VALUE -> 1;
      case -1000, 1000 -> 2;
      case -1, 0, 1, 2 -> 3;
      case 7 -> 4;
      case 65536 -> 5;
      case Integer.MAX_VALUE -> 6;
      default -> 0;
    };
  }

  static int yields(Stance stance, int divisor) {
    return 100
        + switch (stance) {
          case REGULAR:
            for (int i = 0; ; i++) if (i * i > 20) yield i;
          case GOOFY:
            try {
              yield 10 / divisor;
            } catch (ArithmeticException e) {
              yield -1;
            } finally {
              System.out.println("yielded");
            }
          case FAKIE:
            yield switch ((char) ('a' + divisor)) {
              case 'a' -> 7;
              default -> throw new IllegalStateException("no letter");
            };
        };
  }

  static int loud(int value) {
    System.out.println("selector " + value);
    return value;
  }

  public static void main(String[] args) {
    for (String text : new String[] {"Aa", "BB", "C#", "AaBB", "BBAa", "AaAa", "", "\0", null}) {
      try {
        System.out.println("[" + byText(text) + "]");
      } catch (NullPointerException e) {
        System.out.println("null text");
      }
    }
    for (int key : new int[] {Integer.MIN_VALUE, -1000, -2, 0, 3, 7, 65536, Integer.MAX_VALUE}) {
      System.out.println(sparse(key) + " " + sparse(key + 1));
    }
    for (Stance stance : new Stance[] {Stance.REGULAR, Stance.GOOFY, Stance.FAKIE, null}) {
      for (int divisor = 0; divisor < 2; divisor++) {
        try {
          System.out.println(yields(stance, divisor));
        } catch (RuntimeException e) {
          System.out.println(e.getClass());
        }
      }
    }
    rows:
    for (byte row = -1; row < 9; row++) {
      switch (Byte.valueOf(row)) {
        case -1:
          continue;
        case 1:
          break;
        case 2:
          break rows;
        default:
          System.out.println("default");
      }
      System.out.println("row " + row);
    }
    switch (loud(1)) {
    }
    switch (loud(2)) {
      default -> System.out.println("only a default");
    }
  }
}
