import java.util.Locale;
import java.util.Random;

/** Constant formats, which the export turns into the joining of their parts. */
public class ExpandedFormats {
  static int calls;

  public static void main(String[] args) {
    double[] edges = {
      0,
      0.5,
      1.5,
      2.5,
      0.05,
      0.15,
      0.125,
      1.005,
      2.675,
      9.995,
      999.9995,
      0.0004,
      1e-320,
      1234567.891,
      99999.9999999995,
      999999999999.995,
      1e14,
      123456789012345.5,
      1e22,
      1e300,
      Double.NaN,
      Double.POSITIVE_INFINITY
    };
    for (double edge : edges) {
      for (double near : new double[] {edge, -edge, Math.nextUp(edge), Math.nextDown(edge)}) {
        // JDK 17 prints more digits than it needs for some of the largest.
        decimals(edge > 1e14 ? edge : near);
      }
    }
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      decimals((random.nextInt(200_000) * 10 + 5) / Math.pow(10, 1 + i % 7));
    }
    for (int value : new int[] {0, 7, -7, 999, -1000, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
      long wide = value * 4_000_000_000L;
      System.out.println(
          String.format(
                  "%d|%5d|%-5d|%05d|%+d|%,d|%+0,9d",
                  value, value, value, value, value, value, value)
              + String.format("|%08X|%-4x|%(d|% d|%4s", value, value, value, value, value)
              + String.format("|%d|%,d|%022d|%x", wide, wide, wide, wide));
    }
    System.out.println(
        String.format("%s", 1).length() + String.format("") + String.format("%%%n%3%|"));
    System.out.println(String.format("%2$s %s %1$s %s", "a", "b", "unused"));
    System.out.println(
        String.format("%6s|%-6s|%1s|%.2s|%6s", "caf\u00e9", "\u00e9", "long", "long", null));
    System.out.println(
        String.format(Locale.ROOT, "%b %6b %b %c %3c %s", true, false, "", 'x', '\u00e9', 0.1f));
    System.out.println("%d %d %s %c".formatted((byte) -1, (short) 2, 3L, 65));
    for (Object boxed : new Object[] {1, 2L, 2.5, 2.5f, "text", null}) {
      attempt(() -> String.format("%d", boxed));
      attempt(() -> String.format("%5.1f", boxed));
    }
    attempt(() -> String.format("%d", 1.5));
    attempt(() -> String.format("%f", 1));
    attempt(() -> String.format("%s %s", "one"));
    arrays(args.length == 0);
  }

  static void decimals(double value) {
    System.out.println(
        String.format("%.0f %.1f %.2f %.3f %f %.9f", value, value, value, value, value, value)
            + String.format(
                " %+.1f|%08.2f|%-8.2f|%,.1f|%+0,12.0f", value, value, value, value, value)
            + String.format("|%.2f", (float) (value % 1000)));
  }

  /** Arrays that look like those which the compiler makes, and are not. */
  static void arrays(boolean yes) {
    Object[] sometimes = new Object[1];
    if (!yes) {
      sometimes[0] = "set";
    }
    System.out.println(String.format("%s", sometimes));
    Object[] late = new Object[1];
    System.out.println(String.format("%s", late));
    late[0] = "late";
    Object[] twice = {"first"};
    twice[0] = "second";
    System.out.println(String.format("%s", twice));
    Object[] shared = {"before"};
    change(shared);
    System.out.println(String.format("%s", shared));
    Object[] interrupted = new Object[1];
    try {
      interrupted[0] = fail();
    } catch (IllegalStateException e) {
      calls++;
    }
    System.out.println(String.format("%s", interrupted));
    Integer kept = Integer.valueOf(calls);
    try {
      System.out.println(String.format("%d %s %d", calls++, yes ? "yes" : "no", kept) + kept);
      String.format("%s %s", new Loud(), new Loud());
      System.out.println(String.format("%s %s", new Loud(), fail()));
    } catch (IllegalStateException e) {
      System.out.println(String.format("%d calls, %s", calls, kept));
    }
  }

  static class Loud {
    @Override
    public String toString() {
      System.out.println("shown " + calls++);
      return "loud";
    }
  }

  static void change(Object[] items) {
    items[0] = "after";
  }

  static Object fail() {
    throw new IllegalStateException();
  }

  static void attempt(java.util.function.Supplier<String> text) {
    try {
      System.out.println(text.get());
    } catch (IllegalArgumentException e) {
      System.out.println(e);
    }
  }
}
