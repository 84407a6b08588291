import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.IntSupplier;

/** Fields, objects and boxes that the optimiser is tempted to keep in locals. */
public class Shortcuts {
  static final class Counter {
    int count;
    Counter next;

    void bumpAndFail(int n) {
      count++;
      if (n % 2 == 0) {
        next.count += 100;
        throw new IllegalStateException();
      }
    }

    void failOnly(int n) {
      for (int i = 0; i < n; i++) {
        if (i == 1) {
          count += 7 * n + i * count;
          throw new IllegalStateException("at " + i);
        }
      }
    }

    void swallow(int n) {
      try {
        failOnly(n);
      } catch (IllegalStateException e) {
        System.out.print("!");
      }
    }

    int sumWhileFailing() {
      int sum = 0;
      for (int i = 0; i < 4; i++) {
        sum += count;
        try {
          failOnly(i);
        } catch (IllegalStateException e) {
          sum += count * 1000;
        }
      }
      int before = count;
      swallow(3);
      return sum + count - before;
    }
  }

  record Point(double x, double y) {
    Point plus(Point other) {
      return new Point(x + other.x, y + other.y);
    }
  }

  static Counter shared = new Counter();

  static void aliases() {
    Counter old = shared;
    for (int i = 0; i < 3; i++) {
      Counter made = new Counter();
      made.count = old.count + 1;
      shared = made;
      Counter same = shared;
      int before = same.count;
      made.count += 10;
      old.count += 100;
      System.out.println(before + " " + same.count + " " + old.count + " " + made.count);
      old = made;
    }
  }

  static void writesInATry(int n) {
    Counter local = new Counter();
    Counter untouched = new Counter();
    untouched.count = n;
    for (int i = 0; i < 3; i++) {
      untouched.count += i;
      try {
        local.count = 1;
        local.count += 6 / (n - i);
        local.count += 10;
      } catch (ArithmeticException e) {
        local.count += 1000 + untouched.count;
      }
      System.out.println(local.count + " " + untouched.count);
    }
  }

  static void loopsInATry(List<Integer> items, boolean change) {
    int sum = 0;
    try {
      for (int item : items) {
        try {
          sum += 12 / item;
        } catch (ArithmeticException e) {
          if (change) {
            items.add(1);
          }
        }
      }
    } catch (ConcurrentModificationException e) {
      sum = -sum;
    }
    System.out.println(sum);
  }

  static void boxes(int n) {
    List<Integer> doubled = new ArrayList<>(n);
    for (int i = 0; i < n; i++) {
      doubled.add(i == 3 ? null : (Integer) (i * 200));
    }
    long sum = 0;
    for (Number item : doubled) {
      sum += item.longValue();
    }
    Integer[] sparse = new Integer[n];
    sparse[0] = n;
    Integer small = n;
    Integer again = n > 100 ? null : (Integer) n;
    Number mixed = n > 1 ? (Number) 2.5 : (Number) 2;
    System.out.println(sum + " " + (small == again) + " " + mixed.doubleValue());
    for (int i = 0; i < sparse.length; i++) {
      System.out.println(sparse[i] + 1);
    }
  }

  static void floatBoxes(float step) {
    Float best = null;
    for (int i = 0; i < 3; i++) {
      best = best == null ? step * 0.3f : best * 0.7f + step;
    }
    Boolean flag = null;
    for (int i = 0; i < 3; i++) {
      flag = flag == null ? step > 1 : !flag;
    }
    System.out.println((best + 1f) + " " + (flag ? 1 : 2));
  }

  static void checksInATry(String text, Counter counter, int[] items) {
    int sum = 0;
    try {
      sum += items[1] + counter.count;
      for (int i = 0; i < text.length(); i++) {
        sum += text.charAt(i) + items[1];
      }
    } catch (NullPointerException | ArrayIndexOutOfBoundsException e) {
      sum = -1;
    }
    try {
      items[1] = sum;
      System.out.println(items[1] + " " + text.isEmpty());
    } catch (NullPointerException | ArrayIndexOutOfBoundsException e) {
      System.out.println(sum + " " + e.getClass().getName());
    }
  }

  static void lambdas() {
    List<Point> points = new ArrayList<>(List.of(new Point(1, 2), new Point(3, 4)));
    Counter counter = new Counter();
    points.forEach(point -> counter.count += (int) point.x());
    IntSupplier read = () -> counter.count++;
    Point sum = new Point(0, 0);
    for (Point point : points) {
      sum = sum.plus(point).plus(new Point(read.getAsInt(), 0));
    }
    System.out.println(sum + " " + counter.count);
    try {
      points.forEach(point -> points.remove(0));
    } catch (ConcurrentModificationException e) {
      System.out.println(points);
    }
  }

  public static void main(String[] args) {
    Counter counter = new Counter();
    counter.next = counter;
    for (int i = 0; i < 3; i++) {
      int before = counter.count;
      try {
        counter.bumpAndFail(i);
      } catch (IllegalStateException e) {
        System.out.println(counter.count - before);
      }
    }
    System.out.println(counter.sumWhileFailing());
    aliases();
    writesInATry(1);
    loopsInATry(new ArrayList<>(List.of(1, 0, 3, 4)), false);
    loopsInATry(new ArrayList<>(List.of(1, 0, 3, 4)), true);
    for (int n : new int[] {1, 2, 5}) {
      try {
        boxes(n);
      } catch (NullPointerException e) {
        System.out.println("null at " + n);
      }
    }
    floatBoxes(0.1f);
    checksInATry("ab", counter, new int[2]);
    checksInATry(null, counter, new int[2]);
    checksInATry("ab", counter, new int[1]);
    lambdas();
  }
}
