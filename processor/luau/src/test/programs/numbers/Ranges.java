/** Ints whose ranges the optimiser knows, at the edges of what it knows. */
public class Ranges {
  static final int[] EDGES = {
    Integer.MIN_VALUE,
    Integer.MIN_VALUE + 1,
    -65537,
    -256,
    -17,
    -16,
    -1,
    0,
    1,
    15,
    16,
    255,
    46341,
    65535,
    Integer.MAX_VALUE - 1,
    Integer.MAX_VALUE
  };

  static String guarded(int a, int b) {
    String text = "";
    if (a >= 0) {
      text += a / 16 + " " + a % 16 + " " + (a + 1) + " " + (a >>> 3) + " " + (a - 1) + " " + -a;
      if (b > 0) {
        text += " " + a / b + " " + a % b + " " + (a + b) + " " + (a - b) + " " + (a | b);
      }
    } else if (b < 0) {
      text += a / b + " " + a % b + " " + (a ^ b) + " " + (a & b) + " " + (a - b) + " " + -a;
    }
    if (a < b) {
      text += " " + (a + 1) + " " + (b - 1) + " " + (a + 2) + " " + (a == b) + (b > a) + (a >= b);
    } else if (a <= b) {
      text += " " + (a + 1) + " " + (b - 1) + " " + (a != b);
    }
    return text;
  }

  static String masked(int a, int b) {
    int low = a & 255;
    int small = b % 100;
    int unit = (char) b;
    return low * small
        + " "
        + 1.0 / (low * small)
        + " "
        + unit * unit
        + " "
        + (low << 24)
        + " "
        + (low << 23)
        + " "
        + (byte) low
        + " "
        + (short) unit
        + " "
        + (byte) (low >> 1)
        + " "
        + (a * 31 + b & 0x7FFFFFFF)
        + " "
        + (a * 1000 * 1000 * 1000 & 1023)
        + " "
        + (a >> b)
        + " "
        + (low >>> b)
        + " "
        + (small >>> b)
        + " "
        + (small >> 33)
        + " "
        + (a + b >>> 0)
        + " "
        + (a + b >> 1)
        + " "
        + (a % 2 == 0)
        + (small % -3 != 0)
        + " "
        + 1.0 / (small / 200)
        + " "
        + (a + b) * (a - b)
        + " "
        + (a / -1)
        + " "
        + (low << a + b)
        + " "
        + 1.0 / (-low % 1);
  }

  static void divisionsInALoop(int a) {
    int sum = 0;
    for (int b : EDGES) {
      try {
        sum = sum * 31 + a % 7 + a / b + a % b + (a & 1023) % b + (a & 1023) / b;
      } catch (ArithmeticException e) {
        sum++;
      }
    }
    System.out.println(sum);
  }

  static void loops(int start) {
    int rounds = 0;
    for (int i = start; i <= Integer.MAX_VALUE && rounds < 5; i++, rounds++) {
      System.out.print(i / 2 + " ");
    }
    for (int i = 1; i > 0; i *= 3) {
      rounds += i % 10;
    }
    for (int i = 0, j = 1; i < 40; i++) {
      j += j;
      rounds += j < 0 ? 100 : j % 7;
    }
    for (int i = 10; i >= -3; i -= 4) {
      System.out.print(i % 3 + " " + i / 4 + " ");
    }
    System.out.println(rounds);
  }

  static void counting(int from, int to) {
    String text = "";
    for (int i = from; i <= to % 5; i++) {
      text += i;
    }
    for (int i = from; i >= 0; i--) {
      text += i;
    }
    for (int i = from; i > to; i--) {
      text += i;
    }
    for (int i = from; i > -2; ) {
      i--;
      text += i + ",";
    }
    for (int i = from; i <= 2; ) {
      i++;
      text += i + ";";
    }
    for (int i = Integer.MIN_VALUE + 1, rounds = 0; i <= to && rounds < 3; i--, rounds++) {
      text += i;
    }
    for (int i = from; i < 2.5; i++) {
      text += i;
    }
    for (int i = from; i > to / 2.0; i--) {
      text += i;
    }
    System.out.println(text);
  }

  static void indices(int[] items, int[] others, int from) {
    try {
      for (int i = from; i < items.length; i++) {
        items[i] = i;
        others[i] += items[i];
      }
      for (int i = 0; i <= items.length; i++) {
        items[i]++;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(e.getMessage());
    }
  }

  public static void main(String[] args) {
    for (int a : EDGES) {
      for (int b : EDGES) {
        System.out.println(guarded(a, b) + " | " + masked(a, b));
      }
      divisionsInALoop(a);
      loops(a);
    }
    for (int from = -3; from <= 4; from++) {
      counting(from, 3);
      counting(from, -1);
    }
    indices(new int[3], new int[3], -1);
    indices(new int[3], new int[2], 0);
    indices(new int[3], new int[3], 0);
  }
}
