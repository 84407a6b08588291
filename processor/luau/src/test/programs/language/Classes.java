import java.util.function.*;

public class Classes {
  private int count = 1;

  class Inner {
    int count = 10;

    class Deeper extends Inner {
      int sum() {
        return count + Inner.this.count + ++Classes.this.count;
      }
    }
  }

  abstract static class Box<T extends Comparable<T>> implements Supplier<T> {
    final String seenTooEarly = describe();

    abstract String describe();

    Object self() {
      return "box";
    }

    @SafeVarargs
    final T largest(T... others) {
      T best = get();
      for (T other : others) best = other.compareTo(best) > 0 ? other : best;
      return best;
    }
  }

  static class Word extends Box<String> {
    private String text = "m";

    String describe() {
      return "word " + text;
    }

    String self() {
      return "word in a " + super.self();
    }

    public String get() {
      return text;
    }
  }

  interface Top {
    default String name() {
      return "top" + secret();
    }

    private String secret() {
      return helper();
    }

    static String helper() {
      return "!";
    }
  }

  interface Left extends Top {}

  interface Right extends Top {
    default String name() {
      return "right of " + Top.super.name();
    }
  }

  interface Other {
    default String name() {
      return "other";
    }
  }

  static class OnlyTop implements Left {}

  static class LeftFirst extends OnlyTop implements Left, Right {}

  static class RightFirst implements Right, Left {}

  static class Named {
    public String name() {
      return "a class wins";
    }
  }

  static class Inherits extends Named implements Right, Other {}

  static class Chooses implements Right, Other {
    public String name() {
      return Other.super.name() + " and " + Right.super.name();
    }
  }

  static String spread(String first, Object... rest) {
    return first + (rest == null ? "null" : rest.length + rest.getClass().getSimpleName());
  }

  static long total(long... values) {
    long total = 0;
    for (long value : values) total += value;
    return total;
  }

  synchronized int locked(Object lock) {
    synchronized (this) {
      for (int i = 0; ; i++) {
        synchronized (lock) {
          if (i == 2) return count += i;
        }
      }
    }
  }

  public static void main(String[] args) {
    Classes outer = new Classes();
    System.out.println(outer.new Inner().new Deeper().sum() + " " + outer.count);
    int captured = 5;
    class Local implements IntSupplier {
      int calls;

      public int getAsInt() {
        return captured + calls++;
      }
    }
    Local anonymous =
        new Local() {
          {
            calls = 100;
          }

          public int getAsInt() {
            return super.getAsInt() * captured;
          }
        };
    Supplier<Local> maker = Local::new;
    System.out.println(maker.get().getAsInt() + " " + anonymous.getAsInt() + " " + anonymous.calls);

    Box<String> box = new Word();
    System.out.println(box.seenTooEarly + " " + box.self() + box.largest() + box.largest("a", "z"));
    try {
      System.out.println(((Comparable) "text").compareTo(box));
    } catch (ClassCastException e) {
      System.out.println("a bridge checks its argument");
    }
    try {
      Integer wrong = ((Supplier<Integer>) (Supplier<?>) box).get();
    } catch (ClassCastException e) {
      System.out.println("and a caller its result");
    }
    for (Top top :
        new Top[] {
          new OnlyTop(), new LeftFirst(), new RightFirst(), new Inherits(), new Chooses()
        }) {
      System.out.println(top.name());
    }
    System.out.println(spread("a") + spread("b", 1, null) + spread("c", (Object[]) null));
    System.out.println(spread("d", (Object[]) args) + spread("e", new int[3]) + total(1, 'a', -9));
    for (Object lock : new Object[] {"text", outer, null}) {
      try {
        System.out.println(outer.locked(lock));
      } catch (NullPointerException e) {
        System.out.println("no lock");
      }
    }
  }
}
