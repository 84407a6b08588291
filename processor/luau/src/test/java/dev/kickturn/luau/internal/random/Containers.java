package dev.kickturn.luau.internal.random;

import static dev.kickturn.luau.internal.random.Type.BOOLEAN;
import static dev.kickturn.luau.internal.random.Type.INT;
import static dev.kickturn.luau.internal.random.Type.STRING;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Uses of the collections that each program has. In the forms, I is any int, K a small one, S a
 * string, B a condition, and X a lambda's parameter.
 */
final class Containers {
  private static final Pattern HOLE = Pattern.compile("\\b[IKSBX]\\b");

  private static final List<String> INTS =
      List.of(
          "list.size()",
          "((int) list.get(K))",
          "((int) list.set(K, I))",
          "((int) list.remove(K))",
          "list.indexOf(K)",
          "list.subList(0, K).hashCode()",
          "list.stream().filter(X -> X % 2 == 0).mapToInt(X -> X + 1).sum()",
          "list.stream().mapToInt(X -> 12 / X).filter(X -> X != 4).max().orElse(I)",
          "((int) set.stream().map(X -> X * 3).reduce(I, Integer::sum))",
          "((int) list.stream().map(X -> X - 1).filter(X -> X > 0).count())",
          "((int) map.get(K))",
          "((int) map.getOrDefault(K, I))",
          "((int) map.merge(K, I, Integer::sum))",
          "((int) map.computeIfAbsent(K, X -> X * 3))",
          "((int) counts.merge(\"\" + S, 1, Integer::sum))",
          "((int) deque.pop())",
          "((int) deque.pollLast())",
          "((int) new ArrayList<>(set).get(0))");

  private static final List<String> CONDITIONS =
      List.of(
          "list.add(I)",
          "list.contains(K)",
          "list.remove((Object) K)",
          "list.removeIf(X -> X % 3 == 0)",
          "list.stream().anyMatch(X -> X < 0)",
          "set.add(K)",
          "set.remove(K)",
          "set.retainAll(list)",
          "map.containsKey(K)",
          "(map.put(K, I) == null)",
          "(map.remove(K) != null)",
          "(counts.putIfAbsent(\"\" + S, I) == null)",
          "deque.offerFirst(I)",
          "deque.offerLast(I)");

  private static final List<String> STATEMENTS =
      List.of(
          "list.add(K, I);",
          "list.sort(B ? null : Comparator.reverseOrder());",
          "list.replaceAll(X -> X / 2);",
          "list.stream().filter(X -> X != 1).forEach(X -> Trace.see((int) X));",
          "Collections.reverse(list);",
          "list = new ArrayList<>(B ? set : deque);",
          "map.values().removeIf(X -> X < 0);",
          "map.forEach((X, other) -> Trace.see(X * 31 + other));",
          "Trace.see(\"\" + list + set + map);");

  private Containers() {}

  /** Each is of one of the classes that its interface has. */
  static String fields(Dice dice) {
    return """
        static List<Integer> list = new %s<>(List.of(3, -1, 4, 1));
        static Set<Integer> set = new %s<>(List.of(2, 17, 0));
        static Map<Integer, Integer> map = new %s<>();
        static Map<String, Integer> counts = new %s<>();
        static Deque<Integer> deque = new %s<>(List.of(5, 9, 2, 6));
        static { map.put(1, 7); map.put(0, -2); map.put(2, 2); }
        """
        .formatted(
            dice.word("ArrayList ArrayList ArrayList LinkedList"),
            dice.word("HashSet LinkedHashSet TreeSet"),
            dice.word("HashMap HashMap LinkedHashMap TreeMap"),
            dice.word("HashMap HashMap LinkedHashMap TreeMap"),
            dice.word("ArrayDeque LinkedList"));
  }

  static String number(Expressions values) {
    return fill(INTS, values);
  }

  static String condition(Expressions values) {
    return fill(CONDITIONS, values);
  }

  static String statement(Expressions values) {
    return fill(STATEMENTS, values) + "\n";
  }

  /** The loop's body may change it, which the loop must then notice as the JVM's does. */
  static String toLoopOver(Dice dice) {
    return dice.word("list list list set map.keySet() map.values() counts.values()");
  }

  private static String fill(List<String> forms, Expressions values) {
    String parameter = values.dice().name("item");
    return HOLE.matcher(values.dice().pick(forms))
        .replaceAll(
            hole ->
                Matcher.quoteReplacement(
                    switch (hole.group()) {
                      case "I" -> values.of(INT);
                      case "K" -> "(" + values.of(INT) + " & 3)";
                      case "S" -> values.of(STRING);
                      case "B" -> values.of(BOOLEAN);
                      default -> parameter;
                    }));
  }
}
