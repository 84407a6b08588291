import java.util.*;

/** Objects that are kept in locals, and fields that are read once, still have one identity. */
public class Aliases {
  static final class Box {
    int value;
    long wide;
    Box link;

    Box(int value) {
      this.value = value;
    }
  }

  static int counter;

  enum Counted {
    ONLY;

    static {
      counter += 10;
    }
  }

  static class Touched {
    static Object value = counter += 100;
  }

  static String either(boolean first) {
    Box a = new Box(1);
    Box b = new Box(2);
    Box chosen = first ? a : b;
    chosen.value = 9;
    return a.value + " " + b.value + " " + chosen.value;
  }

  static String twice(boolean first) {
    Box a = new Box(1);
    Box one = first ? a : new Box(2);
    Box other = first ? a : new Box(3);
    one.value += 10;
    return one.value + " " + other.value;
  }

  static String joinedTogether(boolean same) {
    Box one = new Box(1);
    Box other;
    if (same) {
      one = new Box(2);
      other = one;
    } else {
      other = new Box(3);
    }
    one.value += 10;
    return one.value + " " + other.value;
  }

  static String trailing(int rounds) {
    Box previous = new Box(0);
    Box current = previous;
    for (int i = 0; i < rounds; i++) {
      previous.value += 100;
      previous = current;
      current = new Box(current.value + 1);
    }
    current.value += 1000;
    return previous.value + " " + current.value;
  }

  static String swapping(int rounds) {
    Box a = new Box(1);
    Box b = new Box(2);
    for (int i = 0; i < rounds; i++) {
      Box spare = a;
      a = b;
      b = spare;
      a.value *= 3;
      b.wide += i;
    }
    return a.value + " " + b.value + " " + a.wide + " " + b.wide;
  }

  static String fresh(int rounds) {
    long sum = 0;
    for (int i = 0; i < rounds; i++) {
      Box box = new Box(i);
      if (i % 2 == 0) box.wide = 7;
      sum = sum * 10 + box.wide + (box.link == null ? 1 : 0);
    }
    return "" + sum;
  }

  static String nested(boolean relink) {
    Box inner = new Box(1);
    Box outer = new Box(2);
    outer.link = inner;
    if (relink) outer.link = outer;
    outer.link.value = 5;
    return inner.value + " " + outer.value;
  }

  static String orNull(boolean present) {
    Box box = present ? new Box(1) : null;
    return "" + box.value;
  }

  static String orGiven(Box given, boolean own) {
    Box box = own ? new Box(1) : given;
    box.value++;
    return box.value + " " + given.value;
  }

  static String identity(boolean same) {
    Box a = new Box(1);
    Object b = same ? a : new Box(1);
    return (a == b) + " " + (b instanceof Box);
  }

  static String unrelated(boolean box) {
    Object value = box ? new Box(1) : (Object) 2.5;
    return box ? "" + ((Box) value).value : "" + (double) (Double) value;
  }

  static String boxes(double value) {
    Double first = value;
    Float narrow = (float) value;
    Double second = first + narrow;
    List<Number> all = new ArrayList<>(List.of(first, narrow, second));
    return all
        + " "
        + (all.get(0) == first)
        + all.indexOf(value * 2)
        + (all.get(1) instanceof Float);
  }

  static String acrossABranch(boolean first) {
    new Box(counter).link = first ? new Box(1) : new Box(2);
    Box outer = new Box(3);
    outer.link = new Box(4);
    for (int i = 0; i < 3; i++) {
      if (first == (i == 1)) outer.link.value += outer.value++;
    }
    return outer.value + " " + outer.link.value + " " + outer.link.wide;
  }

  static int overwritten(Box a, Box b) {
    a.value = 1;
    b.value = 2;
    return a.value * 10 + b.value;
  }

  static String initialisedOnTheWay() {
    counter = 1;
    int count = Counted.class.getEnumConstants().length;
    return counter + " " + count;
  }

  static String initialisedByAnUnusedRead() {
    Object unused = Touched.value;
    return new String(new char[] {'a'}) + counter;
  }

  static String changedWhileWalked(List<Integer> list, int at) {
    int sum = 0;
    for (int item : list) {
      sum += item;
      if (item == at) list.remove(0);
    }
    return sum + " " + list;
  }

  public static void main(String[] args) {
    for (int i = 0; i < 4; i++) {
      boolean odd = i % 2 == 1;
      Box box = new Box(i);
      System.out.println(List.of(either(odd), twice(odd), joinedTogether(odd), nested(odd)));
      System.out.println(List.of(trailing(i), swapping(i), fresh(i), orGiven(box, odd)));
      System.out.println(acrossABranch(odd));
      System.out.println(identity(odd) + unrelated(odd) + overwritten(box, odd ? box : new Box(0)));
      try {
        System.out.println(changedWhileWalked(new ArrayList<>(List.of(1, 2, 3)), i));
        System.out.println(orNull(i == 0));
      } catch (NullPointerException | ConcurrentModificationException e) {
        System.out.println(e.getClass());
      }
    }
    System.out.println(boxes(1.5));
    System.out.println(initialisedOnTheWay());
    System.out.println(initialisedByAnUnusedRead());
  }
}
