import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;

/** Which calls count as a change of a list that a loop is walking. */
public class ListChanges {
  public static void main(String[] arguments) {
    during("replaceAll", list -> list.replaceAll(item -> item * 2));
    during("trimToSize", ArrayList::trimToSize);
    during("addAll of nothing", list -> list.addAll(List.of()));
    during("addAll of nothing at 1", list -> list.addAll(1, List.of()));
    during("addAll of itself at 1", list -> list.addAll(1, list));
    during("removeAll of nothing", list -> list.removeAll(List.of(9)));
    during("retainAll of all", list -> list.retainAll(List.of(1, 2, 3)));
    during("removeIf never", list -> list.removeIf(item -> item > 9));
    during("set", list -> list.set(2, 7));
    during("sort", list -> list.sort(null));
    during("reverse", Collections::reverse);
    during("fill", list -> Collections.fill(list, 4));
    during("replaceAll in a part", list -> list.subList(1, 3).replaceAll(item -> item + 1));
  }

  static void during(String name, Consumer<ArrayList<Integer>> change) {
    ArrayList<Integer> list = new ArrayList<>(List.of(3, 1, 2));
    try {
      for (int item : list) {
        change.accept(list);
        System.out.println(name + " at " + item);
      }
    } catch (ConcurrentModificationException e) {
      System.out.println(name + " is a change");
    }
    System.out.println(list);
  }
}
