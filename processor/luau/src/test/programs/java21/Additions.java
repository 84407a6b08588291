import java.util.*;
import java.util.function.*;

public class Additions {
  public static void main(String[] args) {
    for (long a : new long[] {0, 7, -7, 8, Integer.MIN_VALUE, Long.MIN_VALUE}) {
      for (int b : new int[] {2, -2, -1, 0}) {
        show(
            () ->
                Math.ceilDiv(a, b)
                    + " "
                    + Math.ceilDiv(a, 3L * b)
                    + " "
                    + Math.ceilDiv((int) a, b));
        show(
            () ->
                Math.ceilMod(a, b)
                    + " "
                    + Math.ceilMod(a, 3L * b)
                    + " "
                    + Math.ceilMod((int) a, b));
        show(() -> Math.clamp(a, -1, b) + " " + StrictMath.clamp(a, -9L, b));
      }
    }
    double[] edges = {-0.0, 0.0, 1.5, Double.NaN};
    for (double value : edges) {
      for (double least : edges) {
        for (double most : edges) {
          show(() -> Math.clamp(value, least, most));
          show(() -> Math.clamp((float) value, (float) least, (float) most));
        }
      }
    }
    show(() -> new StringBuilder("a").repeat("bé", 2).repeat('-', 3).repeat(0x1F6F9, 1).length());
    show(() -> new StringBuilder().repeat(null, 2).repeat("x", 0));
    show(() -> new StringBuilder().repeat("x", -1));
    show(() -> "ollie".indexOf('l', 2, 3) + " " + "ollie".indexOf("li", 0, 3));
    show(() -> "ollie".indexOf("li", 1, 4) + " " + "ollie".indexOf("", 5, 5));
    show(() -> "ollie".indexOf('l', 3, 2));
    for (int size : new int[] {0, 3, 12, 13, -1}) {
      show(() -> fill(HashMap.newHashMap(size)) + " " + fill(LinkedHashMap.newLinkedHashMap(size)));
      show(() -> fill(HashSet.newHashSet(size)) + " " + fill(LinkedHashSet.newLinkedHashSet(size)));
    }
    List<Integer> items = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
    Collections.shuffle(items, (java.util.random.RandomGenerator) new Random(3));
    System.out.println(items + Objects.toIdentityString(items).replaceAll("@[0-9a-f]+", "@"));
    Map<String, List<Integer>> same = new IdentityHashMap<>(Map.of("a", items));
    System.out.println(same.remove("a", List.copyOf(items)) + " " + same.size());
    System.out.println(same.replace("a", List.copyOf(items), List.of()) + " " + same);
  }

  static Object fill(Map<Integer, Integer> map) {
    List.of(17, 4, 40).forEach(key -> map.put(key, 0));
    return map;
  }

  static Object fill(Set<Integer> set) {
    List.of(17, 4, 40).forEach(set::add);
    return set;
  }

  static void show(Supplier<Object> value) {
    try {
      System.out.println(value.get());
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getName());
    }
  }
}
