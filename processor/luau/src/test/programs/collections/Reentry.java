import java.util.*;
import java.util.function.*;

/** Collections that call back into a plugin: through its functions, or as its superclass. */
public class Reentry {
  static class Counting extends ArrayList<String> {
    int reads;

    @Override
    public String get(int index) {
      reads++;
      return super.get(index);
    }
  }

  static class Cache extends LinkedHashMap<String, Integer> {
    Object store(Object key, Object value) {
      return put((String) key, (Integer) value);
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
      return size() > 2;
    }
  }

  static void show(Consumer<List<Integer>> change) {
    List<Integer> list = new ArrayList<>(List.of(3, 1, 2, 1));
    try {
      change.accept(list);
      System.out.println(list);
    } catch (RuntimeException e) {
      System.out.println(e.getClass());
    }
  }

  public static void main(String[] args) {
    show(list -> list.removeIf(item -> Collections.frequency(list, item) > 1));
    show(list -> list.removeIf(item -> list.add(item)));
    show(list -> list.forEach(item -> list.set(3, item + 1)));
    show(list -> list.forEach(item -> list.removeIf(other -> item == 2 && other == 3)));
    show(
        list -> {
          for (int item : list) list.sort(null);
        });

    Counting counting = new Counting();
    Collections.addAll(counting, "a", "b");
    counting.set(0, counting.remove(1));
    Counting copy = (Counting) counting.clone();
    copy.add("c");
    System.out.println(counting.reads + " " + counting + copy);

    Cache cache = new Cache();
    for (String key : List.of("a", "b", "c")) cache.store(key, 1);
    System.out.println(cache);
  }
}
