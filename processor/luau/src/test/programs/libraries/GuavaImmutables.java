import com.google.common.collect.*;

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
  }
}
