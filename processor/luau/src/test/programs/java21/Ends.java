import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Every operation at an end, on every kind of sequenced collection and on its reverse. */
public class Ends {
  static class Own extends AbstractList<Integer> {
    final List<Integer> items;

    Own(List<Integer> items) {
      this.items = new ArrayList<>(items);
    }

    @Override
    public Integer get(int index) {
      return items.get(index);
    }

    @Override
    public int size() {
      return items.size();
    }

    @Override
    public Integer getLast() {
      return -1;
    }
  }

  static final List<Function<List<Integer>, Collection<Integer>>> KINDS =
      List.of(
          ArrayList::new,
          LinkedList::new,
          ArrayDeque::new,
          LinkedHashSet::new,
          TreeSet::new,
          CopyOnWriteArrayList::new,
          Vector::new,
          List::copyOf,
          Own::new,
          items -> Arrays.asList(items.toArray(Integer[]::new)),
          items -> Collections.unmodifiableList(new ArrayList<>(items)),
          items -> new ArrayList<>(items).subList(0, items.size()),
          items -> new TreeSet<>(items).descendingSet(),
          items -> new TreeSet<>(items).headSet(3),
          items -> fill(new LinkedHashMap<>(), items).keySet(),
          items -> fill(new LinkedHashMap<>(), items).values(),
          items -> fill(new LinkedHashMap<>(), items).sequencedKeySet(),
          items -> fill(new LinkedHashMap<>(), items).sequencedValues(),
          items -> fill(new TreeMap<>(), items).keySet(),
          items -> fill(new TreeMap<>(), items).sequencedValues(),
          items -> fill(new HashMap<>(), items).keySet(),
          items -> {
            Set<Integer> set = Collections.newSequencedSetFromMap(new LinkedHashMap<>());
            set.addAll(items);
            return set;
          });

  static final List<Function<SequencedCollection<Integer>, Object>> STEPS =
      List.of(
          SequencedCollection::getFirst,
          SequencedCollection::getLast,
          SequencedCollection::removeFirst,
          SequencedCollection::removeLast,
          items -> run(() -> items.addFirst(1)),
          items -> run(() -> items.addLast(2)),
          items -> items.add(0),
          items -> items.addAll(List.of(-1, -2)),
          items -> items.remove(3),
          items -> items.removeIf(item -> item < 3),
          items -> run(items::clear),
          items -> items + Arrays.toString(items.toArray()) + items.stream().toList(),
          items -> items instanceof List<?> || items instanceof Set<?> ? items.hashCode() : 0,
          items -> items.equals(List.of(1, 3, 2)) + "" + items.equals(Set.of(1, 2, 3)),
          items -> items instanceof List<Integer> it ? it.subList(0, 0) + "" + it.indexOf(2) : "",
          items -> items instanceof List<Integer> it ? run(() -> it.sort(null)) : "",
          items -> items instanceof Deque<Integer> it ? it.reversed().pollFirst() : "",
          items -> items instanceof SortedSet<Integer> it ? it.reversed().headSet(2) : "",
          items -> items instanceof LinkedList<Integer> it ? it.reversed().peekFirst() : "");

  public static void main(String[] args) {
    for (int kind = 0; kind < KINDS.size(); kind++) {
      for (int step = 0; step < STEPS.size(); step++) {
        String line = kind + "." + step;
        for (List<Integer> items : List.of(List.of(2, 3, 1), List.<Integer>of())) {
          for (boolean reversed : List.of(false, true)) {
            if (KINDS.get(kind).apply(items) instanceof SequencedCollection<Integer> it) {
              line += " " + attempt(STEPS.get(step), reversed ? it.reversed() : it) + it;
            }
          }
        }
        System.out.println(line);
      }
    }
    SortedMap<Integer, Integer> sorted = fill(new TreeMap<>(), List.of(2, 3, 1));
    System.out.println(sorted.reversed().headMap(1) + " " + sorted.reversed().firstKey());
    LinkedHashMap<Integer, Integer> linked =
        fill(new LinkedHashMap<>(4, 1, true), List.of(2, 3, 1));
    System.out.println(linked.reversed().get(2) + " " + linked.putFirst(1, 0) + linked.lastEntry());
    System.out.println(linked + " " + (linked.entrySet() instanceof SequencedSet));
  }

  static Object attempt(
      Function<SequencedCollection<Integer>, Object> step, SequencedCollection<Integer> items) {
    try {
      return step.apply(items);
    } catch (RuntimeException e) {
      return e.getClass().getSimpleName();
    }
  }

  static <M extends Map<Integer, Integer>> M fill(M map, List<Integer> items) {
    items.forEach(item -> map.put(item, item));
    return map;
  }

  static String run(Runnable step) {
    step.run();
    return "";
  }
}
