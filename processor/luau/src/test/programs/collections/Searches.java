import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;

public class Searches {
  /** Equal to any text like its own, though no text is equal to it. */
  record Like(String text) {
    @Override
    public boolean equals(Object other) {
      return other.toString().equals(text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }
  }

  public static void main(String[] args) {
    Like wanted = new Like("ollie");
    List<Object> one = List.of("ollie");
    for (Collection<Object> items :
        List.of(
            new ArrayList<>(one),
            new LinkedList<>(one),
            new ArrayDeque<>(one),
            new HashSet<>(one),
            new PriorityQueue<>(one),
            new CopyOnWriteArrayList<>(one))) {
      System.out.println(items.contains(wanted) + " " + items.remove(wanted) + " " + items);
    }
    System.out.println(one.contains(wanted) + " " + Arrays.asList("ollie").contains(wanted));

    List<Integer> whole = new CopyOnWriteArrayList<>(List.of(3, 1, 2));
    List<Integer> part = whole.subList(1, 2);
    System.out.println(part + " " + part.equals(List.of(1)) + " " + part.hashCode());
    part.clear();
    System.out.println(whole);

    for (String text : List.of("0", "12.50", "-4294967296", "123456789012345678901234567890.5")) {
      BigDecimal number = new BigDecimal(text);
      System.out.println(
          number.hashCode() + " " + number.toBigInteger().add(BigInteger.ONE).hashCode());
    }

    TreeMap<Integer, Integer> tree = new TreeMap<>();
    Random random = new Random(1);
    for (int i = 0; i < 6000; i++) {
      tree.put(i < 2000 ? -i : random.nextInt(3000), i);
      tree.remove(random.nextInt(6000) - 3000);
    }
    System.out.println(
        tree.size() + " " + tree.hashCode() + " " + tree.subMap(-20, 20) + tree.floorKey(999));

    String text = "é🛹";
    while (text.length() < 300) {
      text += "a";
    }
    System.out.println(
        text.length() + " " + text.lastIndexOf('a') + " " + "é".concat(text).length());
  }
}
