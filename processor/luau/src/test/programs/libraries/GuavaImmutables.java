import com.google.common.collect.*;
import java.util.*;

public class GuavaImmutables {
  public static void main(String[] args) {
    ImmutableList<String> tricks = ImmutableList.of("ollie", "kickflip", "ollie");
    System.out.println(
        tricks.reverse() + " " + tricks.subList(1, 3) + ImmutableList.sortedCopyOf(tricks));
    ImmutableSet<String> once = ImmutableSet.<String>builder().addAll(tricks).add("manual").build();
    System.out.println(once + " " + once.contains("manual") + " " + once.hashCode());
    ImmutableMap<String, Integer> points = ImmutableMap.of("ollie", 1, "kickflip", 5, "manual", 2);
    System.out.println(points + " " + points.get("kickflip") + " " + points.values());
    try {
      ImmutableMap.of("a", 1, "a", 2);
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
    builders();
    views(tricks, points);
  }

  static void builders() {
    ImmutableList.Builder<Integer> list = ImmutableList.builder();
    ImmutableSet.Builder<String> set = ImmutableSet.builder();
    ImmutableMap.Builder<Integer, String> map = ImmutableMap.builder();
    for (int i = 0; i < 40; i++) {
      list.add(i * 7 % 11, -i);
      set.add("n" + i * i % 23);
      map.put(i * 31 % 17, "v" + i);
    }
    System.out.println(list.build() + " " + set.build() + set.build().contains("n3"));
    System.out.println(map.buildKeepingLast() + " " + map.buildKeepingLast().get(5));
    System.out.println(
        ImmutableSortedSet.copyOf(list.build()).tailSet(5).descendingSet()
            + " "
            + ImmutableSortedMap.of("b", 1, "a", 2).firstEntry()
            + ImmutableBiMap.of("x", 1, "y", 2).inverse()
            + ImmutableListMultimap.of("a", 1, "b", 2, "a", 3)
            + ImmutableMultiset.of("a", "b", "a"));
  }

  static void views(ImmutableList<String> tricks, ImmutableMap<String, Integer> points) {
    System.out.println(
        tricks.stream().map(String::length).collect(ImmutableList.toImmutableList()));
    System.out.println(tricks.stream().collect(ImmutableSet.toImmutableSet()).asList().get(1));
    System.out.println(
        points.keySet().stream().collect(ImmutableMap.toImmutableMap(it -> it, String::length)));
    System.out.println(
        tricks.equals(new ArrayList<>(tricks))
            + " "
            + ImmutableMap.copyOf(new TreeMap<>(points)).entrySet()
            + points.equals(new HashMap<>(points))
            + points.getOrDefault("none", -1)
            + Arrays.toString(tricks.toArray(new String[0])));
    for (Runnable misuse :
        List.<Runnable>of(
            () -> tricks.add("x"),
            () -> tricks.get(3),
            () -> points.keySet().iterator().remove(),
            () -> ImmutableList.copyOf(Arrays.asList("a", null)))) {
      try {
        misuse.run();
      } catch (RuntimeException e) {
        System.out.println(e.getClass().getName());
      }
    }
  }
}
