import java.util.*;
import java.util.function.Supplier;

/** The edges of the short ways through HashMap, ArrayList's streams, sorting and String.length. */
public class QuickPaths {
  /** Many have the same hash code, and 0 is also null's. */
  record Cell(int x, int z) {}

  record Named(String name) {}

  record Nothing() {}

  public static void main(String[] args) {
    keys();
    merges();
    streams();
    sorts();
    lengths();
  }

  static void keys() {
    Object[] keys = {
      null,
      0,
      31,
      "",
      "Ab",
      "BC",
      2113,
      new Named("Ab"),
      new Named("BC"),
      new Named(null),
      new Nothing(),
      new Cell(0, 0),
      new Cell(1, -31),
      new Cell(1, 0),
      new Cell(0, 31),
      -2
    };
    Map<Object, Integer> map = new HashMap<>(64);
    Random random = new Random(2);
    for (int step = 0; step < 400; step++) {
      Object key = keys[random.nextInt(keys.length)];
      Object equal = key instanceof Cell cell ? new Cell(cell.x(), cell.z()) : key;
      Integer result =
          switch (random.nextInt(5)) {
            case 0 -> map.put(equal, step);
            case 1 -> map.merge(equal, 1, Integer::sum);
            case 2 -> map.get(equal);
            default -> map.remove(equal);
          };
      System.out.println(result + " " + (step % 20 == 0 ? map : map.size()));
    }
    List<Integer> changing = new ArrayList<>(List.of(1));
    map.put(changing, 1);
    changing.add(2);
    System.out.println(map.get(changing) + " " + map.get(List.of(1)));
    map.keySet().removeIf(key -> true);
    System.out.println(map);
    int sum = 0;
    for (int i = 0; i < 1200; i++) {
      sum += ("name \u00e9" + i % 300).hashCode();
    }
    System.out.println(sum);
  }

  static void merges() {
    Map<String, Integer> counts = new HashMap<>();
    // The thirteenth leaves the table too full, until the next merge.
    for (int i = 0; i < 13; i++) {
      counts.merge("key" + i * 7, 1, Integer::sum);
    }
    System.out.println(counts);
    counts.merge("key0", 200, Integer::sum);
    System.out.println(counts);
    counts.put("key7", null);
    attempt(() -> counts.merge("key7", 5, (a, b) -> 1 / 0));
    attempt(() -> counts.merge("key7", 5, (a, b) -> null) + " " + counts.size());
    attempt(() -> counts.merge("key0", null, Integer::sum));
    attempt(() -> counts.merge("absent", 1, null));
    attempt(() -> counts.merge("key0", 1, (a, b) -> counts.put("new", 1)));
    attempt(() -> counts.merge("key0", 1, (a, b) -> counts.remove("new")));
    Map<String, Integer> recent = new LinkedHashMap<>(16, 0.75f, true);
    for (String key : "a b c a b a".split(" ")) {
      recent.merge(key, 1, Integer::sum);
    }
    System.out.println(recent);
  }

  static void streams() {
    List<Integer> items = new ArrayList<>(Arrays.asList(1, null, 3, Integer.MAX_VALUE));
    attempt(() -> items.stream().filter(Objects::isNull).toList());
    attempt(
        () -> items.stream().filter(Objects::nonNull).filter(i -> i > 1).mapToInt(i -> i).sum());
    attempt(() -> items.stream().filter(Objects::nonNull).mapToLong(i -> i).sum());
    attempt(() -> items.stream().filter(i -> false).count() + " " + items.stream().count());
    attempt(() -> items.stream().skip(2).filter(i -> i > 3).findFirst());
    attempt(() -> items.stream().filter(Objects::nonNull).anyMatch(i -> i == 3));
    attempt(() -> items.stream().mapToInt(i -> i).sum());
    List<Integer> summed = new ArrayList<>(List.of(1, 2, 3));
    attempt(() -> summed.stream().filter(i -> i > 1).mapToInt(i -> 6 / (i - 3)).sum());
    attempt(() -> summed.stream().mapToInt(i -> Integer.MAX_VALUE - i).sum());
    attempt(() -> summed.stream().filter(i -> i > 1).mapToInt(i -> Integer.MIN_VALUE + i).sum());
    attempt(() -> summed.stream().skip(1).mapToInt(i -> i).sum());
    attempt(() -> summed.stream().mapToInt(i -> i == 3 && summed.add(4) ? 0 : i).sum());
    attempt(() -> items.stream().filter(null));
    var late = items.stream().filter(Objects::nonNull);
    items.add(5);
    attempt(late::toList);
    attempt(() -> items.stream().filter(i -> i != null && i == 5 && !items.add(6)).toList());
    List<Integer> shrinking = new ArrayList<>(items);
    attempt(() -> shrinking.stream().map(i -> i == null ? shrinking.remove(0) : i).toList());
    List<Integer> copy = new ArrayList<>(items);
    copy.add(7);
    items.set(1, 8);
    System.out.println(items + " " + copy + " " + copy.toArray().length);
  }

  static void sorts() {
    Random random = new Random(3);
    for (int size = 0; size < 24; size++) {
      List<Cell> cells = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        cells.add(new Cell(random.nextInt(5), i));
      }
      StringBuilder line = new StringBuilder();
      Comparator<Cell> byX = Comparator.comparingInt(Cell::x);
      for (Comparator<Cell> order : List.of(byX, byX, byX.reversed())) {
        cells.sort(order);
        cells.forEach(cell -> line.append(cell.z()).append(' '));
      }
      System.out.println(line);
    }
  }

  static void lengths() {
    String[] parts = {"a", "\u00e9", "\u20ac", "\ud83d", "\ude00", ""};
    Random random = new Random(4);
    StringBuilder line = new StringBuilder();
    String text = "";
    for (int step = 0; step < 200; step++) {
      String part = parts[random.nextInt(parts.length)];
      text = step % 23 == 0 ? part : step % 5 == 0 ? part + text : text + part;
      line.append(text.length()).append(' ');
    }
    System.out.println(line);
  }

  static void attempt(Supplier<Object> action) {
    try {
      System.out.println(action.get());
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getName());
    }
  }
}
