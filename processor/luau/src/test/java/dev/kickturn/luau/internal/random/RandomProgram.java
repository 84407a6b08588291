package dev.kickturn.luau.internal.random;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random Java programs that always end, and that print what they compute. */
public final class RandomProgram {
  /** Starts the line that a program prints first, which ends with its seed. */
  public static final String HEADING = "# program ";

  /** Floats are shown as bits, since printing them is the class library's matter. */
  private static final String SHARED =
      """
      interface Step { int apply(int x); }
      class Oops extends RuntimeException { Oops(int code) { super("" + code); } }
      class Trace {
        static boolean see(boolean x) { System.out.println("Z" + x); return x; }
        static byte see(byte x) { System.out.println("B" + x); return x; }
        static short see(short x) { System.out.println("S" + x); return x; }
        static char see(char x) { System.out.println("C" + (int) x); return x; }
        static int see(int x) { System.out.println("I" + x); return x; }
        static long see(long x) { System.out.println("J" + x); return x; }
        static float see(float x) { System.out.println("F" + bits(x)); return x; }
        static double see(double x) { System.out.println("D" + bits(x)); return x; }
        static String see(String x) {
          System.out.println(x == null ? "null" : "T" + x.length() + " " + x.hashCode());
          return x;
        }
        static int[] see(int[] x) {
          String text = "A";
          for (int i = 0; x != null && i < x.length; i++) text += " " + x[i];
          System.out.println(text);
          return x;
        }
        static <T extends Step> T see(T x) { System.out.println("N" + x); return x; }
        static int calls;
        static void failSometimes() { if (++calls % 3 == 0) throw new Oops(calls); }
        static long bits(double x) { return Double.doubleToLongBits(x); }
        static String cut(String x) { return x.length() > 30 ? x.substring(x.length() - 9) : x; }
        static void caught(Throwable x) {
          System.out.println(x instanceof Oops ? x.toString() : x.getClass().getName());
        }
      }
      """;

  private static final String CLASSES =
      """
      static int fuel;
      static Node node = new Node(4);
      static int[] ints = {3, -1, 0};
      static int[][] grid = new int[2][2];
      static class Node implements Step, AutoCloseable {
        FIELDS
        Node(int x) { INT = x; }
        final int get() { return INT; }
        final int add(int x) { return INT += x; }
        int mix(int x) { return x ^ INT; }
        public int apply(int x) { return mix(x); }
        public void close() { if (Trace.see(INT) == 1) throw new Oops(1); }
        public String toString() { return "" + INT; }
      }
      """;

  private final Dice dice;
  private final Hierarchy hierarchy;
  private final List<Scope.Method> methods = new ArrayList<>();

  private RandomProgram(long seed) {
    dice = new Dice(seed);
    hierarchy = new Hierarchy(dice, Long.toString(seed));
  }

  /** The further files that {@link #source} needs, each with one public type of some package. */
  public static List<String> packagedSources(List<Long> seeds) {
    return seeds.stream()
        .flatMap(it -> new RandomProgram(it).hierarchy.sources().stream())
        .toList();
  }

  /** The file whose class {@code Main} runs the program of each seed. */
  public static String source(List<Long> seeds) {
    return "import java.util.*;\npublic class Main {\npublic static void main(String[] arguments) {\n"
        + each(
            seeds.stream(),
            seed -> "System.out.println(\"%s%s\");\nP%2$s.run();\n".formatted(HEADING, seed))
        + "}\n}\n"
        + each(
            seeds.stream(),
            seed -> "class P%s {\n%s}\n".formatted(seed, new RandomProgram(seed).members()))
        + SHARED;
  }

  private String members() {
    String fields = eachType(type -> type.java + " " + type.field() + ";\n");
    StringBuilder text =
        new StringBuilder(CLASSES.replace("INT", Type.INT.field()).replace("FIELDS", fields));
    text.append(eachType(this::staticFields)).append(Containers.fields(dice));
    text.append(dice.times(4, () -> method(0)));
    text.append(subclass("Leaf", "Node")).append(subclass("Twig", "Leaf"));
    text.append(lazyClass("Early", "")).append(lazyClass("Late", ""));
    text.append(lazyClass("Heir", " extends Early"));
    text.append(dice.times(3, () -> method(1 + dice.below(4))));
    return text + run();
  }

  private String staticFields(Type type) {
    return "static %1$s %2$s = %3$s;\nstatic %1$s[] %2$ss = {%3$s, %4$s};\n"
        .formatted(type.java, type.field(), type.constant(dice), type.constant(dice));
  }

  /** At depth 0 it is small enough to be inlined. */
  private String method(int depth) {
    Type result = dice.pick(Type.COMMON);
    Scope scope = Scope.ofMethod(result, methods);
    for (int count = depth + dice.below(3); count >= 0; count--) {
      Type type = count == 0 ? result : dice.pick(Type.COMMON);
      scope = scope.with(new Scope.Local(dice.name("p"), type, true));
    }
    String name = dice.name("method");
    methods.add(
        new Scope.Method(name, result, scope.locals().stream().map(Scope.Local::type).toList()));
    String body =
        depth == 0
            ? dice.oneIn(3) ? new Statements(dice, scope, 0).sequence(1) : ""
            : "if (--fuel < 0) throw new Oops(0);\n"
                + new Statements(dice, scope, depth).sequence(3 + dice.below(4));
    return "static %s %s(%s) {\n%sreturn %s;\n}\n"
        .formatted(
            result.java,
            name,
            scope.locals().stream()
                .map(local -> local.type().java + " " + local.name())
                .collect(Collectors.joining(", ")),
            body,
            new Expressions(dice, scope, 1 + dice.below(2)).of(result));
  }

  /** Fuel ends the recursion that a virtual call may start. */
  private String subclass(String name, String parent) {
    return """
        static class %1$s extends %2$s {
        %1$s(int x) { super(x + 1); }
        int mix(int x) { return --fuel < 0 ? 0 : super.mix(x) + %3$s; }
        }
        """
        .formatted(name, parent, intFromX());
  }

  private String lazyClass(String name, String parent) {
    String initialiser =
        "static int value = Trace.see(%s);\n"
            .formatted(new Expressions(dice, Scope.ofMethod(Type.INT, methods), 3).of(Type.INT));
    return """
        static class %1$s%2$s {
        %3$sint own;
        %1$s() {}
        %1$s(int x) { own = x + value; }
        static int touch(int x) { return x - 1; }
        }
        """
        .formatted(name, parent, parent.isEmpty() || dice.oneIn(2) ? initialiser : "");
  }

  private String intFromX() {
    Scope scope = Scope.ofMethod(Type.INT, List.of()).with(new Scope.Local("x", Type.INT, true));
    return new Expressions(dice, scope, 2).of(Type.INT);
  }

  /** Calls each method a few times, and then prints all the state. */
  private String run() {
    Expressions constants = new Expressions(dice, Scope.ofMethod(Type.INT, List.of()), 0);
    List<Scope.Method> large = methods.subList(methods.size() - 3, methods.size());
    String calls =
        each(
            Stream.of(methods, large, large).flatMap(List::stream),
            method -> "call(() -> Trace.see(" + constants.call(method) + "));\n");
    return """
        static void call(Runnable call) {
        fuel = 20;
        try { call.run(); } catch (Throwable thrown) { Trace.caught(thrown); }
        }
        static void run() {
        Trace.calls = 0;
        %sTrace.see(ints); Trace.see(grid[0]); Trace.see(grid[1]);
        System.out.println("" + list + set + map + deque + counts.values());
        %s%s}
        """
        .formatted(
            calls,
            hierarchy.calls(),
            eachType(
                type ->
                    "Trace.see(F); Trace.see(node.F); Trace.see(Fs[0]); Trace.see(Fs[1]);\n"
                        .replace("F", type.field())));
  }

  private static String eachType(Function<Type, String> text) {
    return each(Arrays.stream(Type.values()), text);
  }

  private static <T> String each(Stream<T> items, Function<T, String> text) {
    return items.map(text).collect(Collectors.joining());
  }
}
