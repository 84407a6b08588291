import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.Stack;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/** The fixed collections, the helper classes, and their exceptions' messages. */
public class Utilities {
  enum Stance {
    REGULAR,
    GOOFY,
    SWITCH {},
    FAKIE
  }

  static class Quiet extends RuntimeException {
    Quiet() {
      super("quiet", null, false, false);
    }
  }

  static void show(Object... values) {
    System.out.println(Arrays.deepToString(values));
  }

  static void fails(Runnable... actions) {
    for (Runnable action : actions) {
      try {
        action.run();
        System.out.println("no failure");
      } catch (RuntimeException | AssertionError e) {
        System.out.println(e + " " + e.getCause());
      }
    }
  }

  static void fixed() {
    show(
        List.of(),
        List.of(1),
        List.of(1, 2, 3).subList(1, 3),
        List.copyOf(new TreeSet<>(Set.of(3, 1, 2))),
        List.of(new String[] {"a", "b"}).indexOf("b"));
    show(
        Set.of(1, 2).equals(Set.copyOf(List.of(2, 1, 2))),
        Set.of("a", "b").hashCode(),
        new TreeMap<>(Map.of("b", 1, "a", 2)),
        Map.ofEntries(Map.entry(1, 2)),
        Map.copyOf(Map.of()).get(1),
        Map.of(1, 2).equals(Collections.singletonMap(1, 2)));
    show(
        Collections.emptyList(),
        Collections.emptyMap(),
        Collections.singleton(null),
        Collections.nCopies(3, "x"),
        Collections.emptyIterator().hasNext());
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
    Map<String, Integer> map = new HashMap<>(Map.of("a", 1));
    List<Integer> view = Collections.unmodifiableList(list);
    list.add(4);
    show(
        view,
        view.equals(list),
        Collections.unmodifiableMap(map),
        Collections.unmodifiableSet(map.keySet()).contains("a"));
    fails(
        () -> List.of(1).add(2),
        () -> List.of().clear(),
        () -> List.of(1).remove("x"),
        () -> List.of(1, 2).sort(null),
        () -> List.of(1).contains(null),
        () -> List.of(1, 2, 3).get(3),
        () -> Set.of(1, 2, 1),
        () -> Map.of(1, 2, 1, 3),
        () -> Map.of(1, 2).putIfAbsent(1, 3),
        () -> view.set(0, 1),
        () -> view.iterator().remove(),
        () -> Collections.unmodifiableMap(map).entrySet().iterator().next().setValue(2),
        () -> Collections.unmodifiableMap(map).keySet().clear(),
        () -> Arrays.asList(1).add(2),
        () -> list.get(4),
        () -> list.add(6, 1),
        () -> list.subList(2, 1),
        () -> list.subList(0, 9),
        () -> new ArrayDeque<>().pop(),
        () -> new Stack<>().pop(),
        () -> new TreeMap<>().firstKey(),
        () -> new HashMap<>(-1));
  }

  static void changesWhileIterating() {
    for (Collection<Integer> items :
        List.<Collection<Integer>>of(
            new ArrayList<>(),
            new LinkedList<>(),
            new HashSet<>(),
            new LinkedHashSet<>(),
            new TreeSet<>(),
            new PriorityQueue<>(),
            new CopyOnWriteArrayList<>(),
            ConcurrentHashMap.newKeySet())) {
      Collections.addAll(items, 1, 2, 3, 4);
      fails(
          () -> {
            for (Integer item : items) {
              items.remove(item);
            }
          });
      show(items, items.toArray(new Integer[] {9, 9, 9, 9, 9, 9}), items.toArray(Integer[]::new));
    }
    Map<Integer, Integer> map = new HashMap<>();
    fails(
        () -> map.computeIfAbsent(1, key -> map.put(2, 2)),
        () -> map.forEach((key, value) -> map.put(key + 1, 0)));
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
    List<Integer> part = list.subList(0, 2);
    fails(() -> list.forEach(list::remove), part::size);
  }

  static void maps() {
    Map<String, Integer> recent =
        new LinkedHashMap<>(16, 0.75f, true) {
          @Override
          protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
            return size() > 3;
          }
        };
    for (String word : List.of("a", "b", "c", "a", "d", "e", "a")) {
      recent.merge(word, 1, Integer::sum);
    }
    LinkedHashMap<String, Integer> linked = new LinkedHashMap<>(recent);
    Object copy = linked.clone();
    linked.replaceAll((key, value) -> value * 2);
    show(recent, linked, copy, copy.getClass(), new LinkedHashSet<>(List.of(3, 1, 2)).clone());
    Map<Object, Integer> identities = new IdentityHashMap<>();
    List<Integer> key = new ArrayList<>();
    identities.put(key, 1);
    identities.put(new ArrayList<>(), 2);
    identities.put("text", 3);
    show(
        identities.size(),
        identities.get(key),
        identities.get("text"),
        identities.remove(new ArrayList<>()));
    EnumSet<Stance> stances = EnumSet.of(Stance.SWITCH, Stance.REGULAR);
    show(
        stances,
        EnumSet.complementOf(stances),
        EnumSet.allOf(Stance.class),
        EnumSet.range(Stance.GOOFY, Stance.SWITCH),
        stances.contains(Stance.SWITCH),
        EnumSet.copyOf(List.of(Stance.FAKIE)),
        new EnumMap<>(Map.of(Stance.SWITCH, 1)));
    ConcurrentHashMap<String, Integer> shared = new ConcurrentHashMap<>();
    shared.merge("b", 2, Integer::sum);
    shared.put("a", 1);
    show(shared, shared.keySet(), new PriorityQueue<>(List.of(5, 3, 8, 1, 9, 2)));
    fails(() -> shared.put("c", null));
  }

  static void algorithms() {
    for (List<Integer> list :
        List.of(
            new CopyOnWriteArrayList<>(List.of(3, 1, 2)),
            new Vector<>(List.of(3, 1, 2)),
            Collections.<Integer>emptyList())) {
      Collections.sort(list);
      list.removeIf(item -> item == 2);
      list.replaceAll(item -> item + 1);
      show(list);
    }
    List<String> words =
        new ArrayList<>(
            List.of("nollie", "ollie", "manual", "grind", "air", "flip", "grab", "slide", "bail"));
    Collections.shuffle(words, new Random(7));
    show(
        words,
        Collections.max(words),
        Collections.min(words, Comparator.comparing(String::length)),
        Collections.frequency(words, "air"));
    words.sort(Comparator.comparingInt(String::length).reversed());
    show(
        words,
        Collections.indexOfSubList(words, words.subList(2, 4)),
        Collections.disjoint(words, Set.of("x")));
    Collections.sort(words);
    show(Collections.binarySearch(words, "grab"), Collections.binarySearch(words, "hop"));
    words.add(null);
    words.sort(Comparator.nullsFirst(Collections.reverseOrder()));
    int[] ints = {5, -1, 9, 3, 3, Integer.MIN_VALUE, 7, 0};
    long[] longs = {1L << 40, -3, Long.MIN_VALUE, 8, 7, 6, 5, 4};
    double[] doubles = {0.0, Double.NaN, -0.0, 2.5, Double.NEGATIVE_INFINITY, 1, -1};
    char[] chars = {'c', 'a', 'b'};
    Arrays.sort(ints, 1, 7);
    Arrays.sort(longs);
    Arrays.sort(doubles);
    Arrays.sort(chars);
    show(
        words,
        ints,
        longs,
        doubles,
        chars,
        Arrays.binarySearch(longs, 9),
        Arrays.binarySearch(doubles, 0.0),
        Arrays.copyOf(ints, 9),
        Arrays.copyOfRange(ints, 6, 10));
    show(
        Arrays.hashCode(ints),
        Arrays.hashCode(longs),
        Arrays.hashCode(doubles),
        Arrays.hashCode(new boolean[] {true}),
        Arrays.deepHashCode(new int[][] {ints, null}),
        Arrays.equals(doubles, doubles.clone()),
        Arrays.compare(ints, new int[] {5, 0}),
        Arrays.mismatch(ints, new int[] {5}),
        Objects.hash(1, "a", null),
        Objects.deepEquals(ints, ints.clone()));
    fails(
        () -> Arrays.sort(ints, 3, 2),
        () -> Arrays.sort(ints, 0, 9),
        () -> Arrays.copyOfRange(ints, 3, 2),
        () -> Arrays.fill(ints, 3, 2, 0),
        () -> Objects.checkIndex(3, 3),
        () -> Objects.checkFromToIndex(2, 1, 3),
        () -> Objects.requireNonNull(null),
        () -> Objects.requireNonNull(null, "name"),
        () -> Objects.requireNonNullElse(null, null));
  }

  static void holders() {
    show(
        Optional.of(1).map(value -> value + 1).filter(value -> value > 1),
        Optional.empty().or(() -> Optional.of("x")),
        Optional.empty(),
        Optional.of("a").hashCode(),
        Optional.empty().hashCode(),
        Optional.of(1).equals(Optional.of(1)),
        OptionalInt.of(3),
        OptionalLong.empty(),
        OptionalDouble.of(0.5).hashCode());
    fails(
        () -> Optional.empty().get(),
        () -> Optional.empty().orElseThrow(),
        () -> OptionalInt.empty().getAsInt(),
        () -> {
          throw new Quiet();
        },
        () -> {
          throw new AssertionError(new Quiet());
        },
        () -> {
          throw new ArrayIndexOutOfBoundsException(3);
        },
        () -> {
          throw new IndexOutOfBoundsException(3);
        },
        () -> {
          throw new IllegalStateException(new NoSuchElementException("none", new Quiet()));
        });
    AtomicInteger count = new AtomicInteger(Integer.MAX_VALUE);
    AtomicReference<String> name = new AtomicReference<>("a");
    show(
        count.incrementAndGet(),
        count.accumulateAndGet(2, Math::max),
        new AtomicLong(5).addAndGet(1L << 40),
        new AtomicBoolean().compareAndSet(false, true),
        name.updateAndGet(text -> text + "b"),
        name,
        count);
    ThreadLocal<List<Integer>> local = ThreadLocal.withInitial(ArrayList::new);
    local.get().add(1);
    UUID id = UUID.fromString("123e4567-e89b-12d3-a456-426614174000");
    show(
        local.get(),
        id,
        id.hashCode(),
        id.version(),
        UUID.randomUUID().version(),
        TimeUnit.SECONDS.toMillis(3),
        Collections.list(new StringTokenizer("a, b,,c", ", ")));
    show(
        System.getProperty("kickturn.unset"),
        System.getProperty("kickturn.unset", "fallback"),
        System.setProperty("kickturn.set", "1"),
        System.clearProperty("kickturn.set"));
    show(
        Map.Entry.class.getCanonicalName(),
        Stance.SWITCH.getClass().getCanonicalName(),
        Stance.SWITCH.getClass().isAnonymousClass(),
        Stance.class.isAnonymousClass(),
        List[].class.getPackageName(),
        int.class.getPackageName(),
        Stance.class.getPackageName(),
        int[].class.componentType(),
        Quiet.class.asSubclass(Exception.class));
  }

  public static void main(String[] args) {
    fixed();
    changesWhileIterating();
    maps();
    algorithms();
    holders();
  }
}
