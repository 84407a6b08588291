import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Puts each collection through the same seeded run of operations, valid or not. */
public class Exercise {
  enum Trick {
    OLLIE,
    KICKFLIP,
    HEELFLIP,
    SHUVIT,
    IMPOSSIBLE,
    HARDFLIP
  }

  /** Few hashes, so that bins grow long. */
  record Crowded(int id) {
    @Override
    public int hashCode() {
      return id % 12 * 16;
    }
  }

  static int seed = 1;

  static int pick(int bound) {
    seed = seed * 1103515245 + 12345;
    return (seed >>> 8) % bound;
  }

  static void run(String name, Object subject, int steps, Supplier<Object> step) {
    seed = name.hashCode();
    for (int i = 0; i < steps; i++) {
      Object result;
      try {
        result = step.get();
      } catch (RuntimeException e) {
        result = e.getClass().getSimpleName();
      }
      System.out.println(name + " " + result + (i % 8 == 0 ? " " + subject : ""));
    }
  }

  static Object removeSome(Collection<?> items) {
    List<Object> seen = new ArrayList<>();
    for (Iterator<?> each = items.iterator(); each.hasNext(); ) {
      seen.add(String.valueOf(each.next()));
      if (pick(9) == 0) {
        each.remove();
      }
    }
    return seen;
  }

  static Object useCursor(ListIterator<Integer> cursor) {
    String log = "";
    for (int i = 0; i < 5; i++) {
      switch (pick(7)) {
        case 0 -> cursor.add(pick(20));
        case 1 -> cursor.set(pick(20));
        case 2 -> cursor.remove();
        case 3 -> log += cursor.previous();
        default -> log += cursor.next();
      }
      log += "@" + cursor.nextIndex() + cursor.hasNext();
    }
    return log;
  }

  static Object listStep(List<Integer> list) {
    Integer item = pick(20);
    int index = pick(list.size() + 3) - 1;
    int step = pick(20);
    switch (step) {
      case 0 -> list.add(index, item);
      case 1 -> list.sort(Comparator.comparing(value -> value % 5));
      case 2 -> list.replaceAll(value -> (value + 1) % 20);
      case 3 -> Collections.rotate(list, item - 10);
      case 4 -> Collections.reverse(list);
      default -> {}
    }
    return step
        + ":"
        + switch (step) {
          case 5 -> list.get(index);
          case 6 -> list.set(index, item);
          case 7 -> list.remove(index);
          case 8 -> list.remove(item);
          case 9 -> list.indexOf(item) + " " + list.lastIndexOf(item) + list.contains(item);
          case 10 -> list.addAll(index, List.of(item, 3));
          case 11 -> list.removeIf(value -> value % 10 == item);
          case 12 -> removeSome(list);
          case 13, 14 -> useCursor(list.listIterator(index));
          case 15, 16 -> listStep(list.subList(index, index + pick(4)));
          case 17 -> list.hashCode() + " " + list.equals(new LinkedList<>(list));
          default -> list.add(item);
        };
  }

  static Object queueStep(Queue<String> queue) {
    String item = "" + (char) ('a' + pick(4)) + pick(6);
    int step = pick(14);
    return step
        + ":"
        + switch (step) {
          case 0, 1 -> queue.poll();
          case 2 -> queue.element();
          case 3 -> queue.remove(item);
          case 4 -> queue.removeIf(other -> other.endsWith(item.substring(1)));
          case 5 -> queue instanceof Deque<String> deque ? deque.removeLast() : queue.remove();
          case 6 -> queue instanceof Deque<String> deque && deque.offerFirst(item);
          case 7 -> queue instanceof Deque<String> deque && deque.removeLastOccurrence(item);
          case 8 ->
              queue instanceof Deque<String> deque
                  ? deque.descendingIterator().next() + removeSome(deque)
                  : queue.peek();
          default -> queue.offer(item);
        };
  }

  static <K> Object mapStep(Map<K, Integer> map, Supplier<K> keys) {
    K key = keys.get();
    Integer value = pick(8) == 0 ? null : pick(9);
    int step = pick(20);
    return step
        + ":"
        + switch (step) {
          case 0 -> map.get(key) + " " + map.containsKey(key) + map.getOrDefault(key, -1);
          case 1 -> map.remove(key);
          case 2 -> map.keySet().remove(key);
          case 3 -> map.putIfAbsent(key, value);
          case 4, 5 -> map.computeIfAbsent(key, absent -> value);
          case 6 -> map.computeIfPresent(key, (same, old) -> value);
          case 7, 8 -> map.compute(key, (same, old) -> value);
          case 9, 10 -> map.merge(key, value, (a, b) -> a + b > 12 ? null : a + b);
          case 11 -> map.replace(key, value) + " " + map.remove(keys.get(), value);
          case 12 ->
              map.containsValue(value) + " " + map.size() + map.equals(new LinkedHashMap<>(map));
          case 13 ->
              pick(4) > 0
                  ? ""
                  : removeSome(List.of(map.keySet(), map.values(), map.entrySet()).get(pick(3)));
          case 14 ->
              key instanceof Trick
                  ? ""
                  : new HashMap<>(map) + " " + new HashSet<>(map.keySet()) + map.hashCode();
          default -> map.put(key, value);
        };
  }

  static Object sortedStep(NavigableMap<Integer, Integer> map) {
    int key = pick(40);
    int step = pick(14);
    return step
        + ":"
        + switch (step) {
          case 0 ->
              map.floorKey(key)
                  + " "
                  + map.ceilingEntry(key)
                  + map.lowerEntry(key)
                  + map.higherKey(key);
          case 1 -> map.firstKey() + " " + map.lastEntry();
          case 2 -> pick(2) == 0 ? map.pollFirstEntry() : map.pollLastEntry();
          case 3, 4 -> sortedStep(map.descendingMap());
          case 5 -> sortedStep(map.headMap(key, pick(2) == 0));
          case 6 -> sortedStep(map.tailMap(key, pick(2) == 0));
          case 7 -> sortedStep(map.subMap(key, pick(2) == 0, pick(40), pick(2) == 0));
          case 8 -> map + " " + map.size() + map.descendingKeySet();
          default -> mapStep(map, () -> key);
        };
  }

  static Object setStep(NavigableSet<Integer> set) {
    int item = pick(30);
    int step = pick(12);
    return step
        + ":"
        + switch (step) {
          case 0 -> set.floor(item) + " " + set.higher(item) + set.first() + set.last() + set;
          case 1 -> set.pollLast();
          case 2 -> set.remove(item);
          case 3 -> setStep(set.descendingSet());
          case 4 -> setStep(set.headSet(item, true));
          case 5 -> setStep(set.subSet(item, true, pick(30), false));
          case 6 -> removeSome(set);
          default -> set.add(item);
        };
  }

  static Object bitStep(BitSet bits) {
    int from = pick(150);
    int to = from + pick(70);
    BitSet other = new BitSet();
    other.set(from, to);
    int step = pick(10);
    switch (step) {
      case 0 -> bits.set(from);
      case 1 -> bits.flip(from, to);
      case 2 -> bits.clear(from, to);
      case 3 -> bits.xor(other);
      case 4 -> bits.andNot(other);
      case 5 -> bits.and(other);
      case 6 -> bits.or(other);
      default -> {}
    }
    return step
        + ":"
        + List.of(
            bits.get(from),
            bits.length(),
            bits.cardinality(),
            bits.nextSetBit(from),
            bits.nextClearBit(from),
            bits.previousSetBit(from),
            bits.intersects(other),
            bits.get(from, to).cardinality(),
            bits.hashCode(),
            bits.stream().sum(),
            bits.equals(bits.clone()));
  }

  static <K> void runMap(String name, Map<K, Integer> map, Supplier<K> keys) {
    run(name, map, 200, () -> mapStep(map, keys));
  }

  public static void main(String[] args) {
    for (List<Integer> list :
        List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Stack<>())) {
      run(list.getClass().getName(), list, 300, () -> listStep(list));
    }
    for (Queue<String> queue :
        List.<Queue<String>>of(
            new ArrayDeque<>(),
            new LinkedList<>(),
            new PriorityQueue<>(Comparator.comparing(item -> item.charAt(0))))) {
      run(queue.getClass().getName(), queue, 250, () -> queueStep(queue));
    }
    runMap("text", new HashMap<>(), () -> pick(30) == 0 ? null : "key" + pick(200));
    runMap("numbers", new HashMap<>(3, 0.9f), () -> (pick(200) - 100) * 70001);
    runMap("crowded", new HashMap<>(), () -> new Crowded(pick(24)));
    runMap("linked", new LinkedHashMap<>(), () -> "key" + pick(30));
    runMap("accessed", new LinkedHashMap<>(4, 0.75f, true), () -> pick(20));
    runMap("enums", new EnumMap<>(Trick.class), () -> Trick.values()[pick(6)]);
    TreeMap<Integer, Integer> tree = new TreeMap<>();
    run("tree", tree, 600, () -> sortedStep(tree));
    TreeSet<Integer> set = new TreeSet<>();
    run("sorted", set, 300, () -> setStep(set));
    BitSet bits = new BitSet();
    run("bits", bits, 80, () -> bitStep(bits));
  }
}
