import java.util.*;

public class Sequenced {
  public static void main(String[] args) {
    List<Object> all =
        List.of(
            new LinkedHashSet<>(),
            new LinkedHashMap<>(),
            new TreeMap<>(),
            new HashSet<>(),
            List.of());
    for (Object it : all) {
      System.out.println(
          (it instanceof SequencedCollection)
              + " "
              + (it instanceof SequencedSet)
              + " "
              + (it instanceof SequencedMap));
    }
    for (SequencedMap<String, Integer> map :
        List.<SequencedMap<String, Integer>>of(new LinkedHashMap<>(), new TreeMap<>())) {
      System.out.println(map.firstEntry() + " " + map.pollLastEntry());
      "dbeac".chars().forEach(letter -> map.put("" + (char) letter, letter));
      System.out.println(map.get("a") + " " + map.reversed() + map.firstEntry() + map.lastEntry());
      System.out.println(map.sequencedKeySet().reversed() + " " + map.sequencedValues().getLast());
      System.out.println(map.sequencedEntrySet().removeLast() + " " + map.pollFirstEntry() + map);
      try {
        System.out.println(map.putFirst("a", 0) + " " + map.reversed().putFirst("z", 1) + map);
      } catch (UnsupportedOperationException e) {
        System.out.println("sorted");
      }
    }
    List<Integer> some = List.of(2, 3, 1);
    for (SequencedCollection<Integer> items :
        List.of(
            new ArrayList<>(some),
            new LinkedList<>(some),
            new ArrayDeque<>(some),
            new LinkedHashSet<>(some),
            new TreeSet<>(some))) {
      System.out.println(
          items.reversed() + " " + items.getFirst() + items.getLast() + items.removeLast());
      try {
        items.addFirst(3);
        items.reversed().addFirst(9);
      } catch (UnsupportedOperationException e) {
        System.out.println("sorted");
      }
      System.out.println(items.removeFirst() + " " + items);
    }
  }
}
