import java.util.*;

/** Loops that may become Luau's numeric {@code for}, and their look-alikes that may not. */
public class Loops {
  static int plain(int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      if (i % 3 == 0) continue;
      for (int j = 0; j < 3; j++) {
        if (i + j == 6) break;
        sum = sum * 7 + i + j;
      }
    }
    return sum;
  }

  static int readAfterwards(int to, int stop) {
    int i;
    for (i = 0; i < to; i++) if (i == stop) break;
    return i;
  }

  static int found(int[] items, int wanted) {
    int at = -1;
    for (int i = 0; i < items.length; i++) {
      if (items[i] == wanted) {
        at = i;
        break;
      }
    }
    return at * 10 + items.length;
  }

  static int readByAHandler(int to) {
    int i = 0;
    int sum = 0;
    try {
      for (; i < to; i++) sum += 10 / (2 - i);
      return sum;
    } catch (ArithmeticException e) {
      return -i;
    }
  }

  static int catchingInside(int to) {
    int sum = 0;
    for (int i = 0; i < to; i++) {
      try {
        sum += 10 / (2 - i);
      } catch (ArithmeticException e) {
        sum += 1000 * i;
      }
    }
    return sum;
  }

  static int movingLimit(int to, int[] items) {
    int sum = 0;
    for (int i = 0; i < to; i++) to -= ++sum % 2;
    for (int i = 0; i < items.length; i++) if (++sum % 2 == 0) items = new int[2];
    return sum;
  }

  static int repeatingARound(int to) {
    int sum = 0;
    int i = 0;
    while (i < to) {
      if (++sum % 2 == 0) continue;
      i++;
    }
    return sum;
  }

  static int countingFirst(int to) {
    int sum = 0;
    int i = 0;
    while (i < to) {
      i++;
      if (i == 2) continue;
      sum = sum * 10 + i;
    }
    return sum;
  }

  static int skipping(int to) {
    int sum = 0;
    for (int i = 0; i < to; i++) {
      sum = sum * 10 + i;
      if (i == 1) i += 2;
    }
    return sum;
  }

  static int walking(List<Integer> list, int stop) {
    int sum = 0;
    for (int item : list) {
      if (item == stop) return -sum;
      sum += item;
    }
    return sum;
  }

  static int shrinking(List<Integer> list, int at) {
    int sum = 0;
    for (int item : list) {
      sum += item;
      if (item == at) list.clear();
    }
    return sum;
  }

  public static void main(String[] args) {
    for (int n : new int[] {-1, 0, 1, 3, 6, Integer.MIN_VALUE}) {
      int[] items = {5, 3, 1, 6};
      System.out.println(List.of(plain(-2, n), readAfterwards(n, 4), found(items, n)));
      System.out.println(List.of(readByAHandler(n), catchingInside(n), movingLimit(n, items)));
      System.out.println(List.of(repeatingARound(n), countingFirst(n), skipping(n)));
      System.out.println((n % 3 == 0) + " " + (n * 715827883 % -3 != 0) + " " + (n % -1 == 0));
      List<Integer> list = new ArrayList<>();
      for (int i = 0; i < n; i++) list.add(i);
      try {
        System.out.println(walking(list, 4) + " " + shrinking(list, 2));
        System.out.println(found(null, n));
      } catch (ConcurrentModificationException | NullPointerException e) {
        System.out.println(e.getClass());
      }
    }
    System.out.println(plain(Integer.MAX_VALUE - 2, Integer.MAX_VALUE));
  }
}
