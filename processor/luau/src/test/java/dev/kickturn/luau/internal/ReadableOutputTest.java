package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.vm.internal.LuauScripts;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a person finds in the output, and in the game's log. */
class ReadableOutputTest {
  private static final LuauScripts LUAU = new LuauScripts();

  @TempDir Path folder;

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  @Test
  void theAuthorsCodeComesFirstWithItsNamesAndLines() {
    String source =
        """
        public class Main {
          double best;
          public static void main(String[] args) {
            Main main = new Main();
            main.land(new double[] {1, 2});
            main.land(new double[] {System.nanoTime()});
          }
          void land(double[] heights) {
            double total = 0;
            for (int hop = 0; hop < 3; hop++) {
              total += Math.sqrt(best + hop);
            }
            if (total > best) {
              best = total;
              System.out.println(heights);
            }
          }
        }""";

    String luau = JavaProgram.compile(folder, "Main", source).export().source();

    assertThat(luau)
        .containsPattern("--   reskate.log +Main.land\n--   reskate.time.now +Main.main\n\n")
        .containsSubsequence(
            "The plugin's own code",
            "-- Main.java\n",
            "function Main_land(self, heights)\n",
            "\tlocal total = 0\n",
            "\tfor hop = 0, 2 do\n",
            "\t\ttotal = total + math.sqrt(",
            " -- line 11\n",
            "\t\tself.best = total",
            "The class libraries of Java and Kotlin",
            "Kickturn's runtime");
  }

  @Test
  void aLambdaStandsWithTheCodeThatHoldsIt() {
    String source =
        """
        public class Main {
          public static void main(String[] args) {
            int bonus = args.length;
            dev.kickturn.internal.Handlers.onLoad(ProgramEntry.game, () -> System.out.println(bonus * bonus));
          }
        }""";

    assertThat(JavaProgram.compile(folder, "Main", source).export().source())
        .containsPattern("reskate.on\\(\"load\"\\) +Main.main\n")
        .containsPattern(
            "(?s)own code.*function Main_lambda1_run\\(self\\)\n\tlocal bonus = .*Kickturn's API");
  }

  @Test
  void aChainOfAStreamsCommonStagesBecomesALoopWhereItWasWritten() {
    String source =
        """
        public class Main {
          static final java.util.List<Integer> SCORES = new java.util.ArrayList<>();
          public static void main(String[] args) {
            for (int i = 1; i <= 4; i++) SCORES.add(i);
            System.out.println(SCORES.stream().mapToInt(i -> i * 3).filter(i -> i > 6).sum());
            System.out.println(SCORES.stream().filter(i -> i > 1).mapToInt(i -> -i).max().orElse(0));
            System.out.println((int) SCORES.stream().filter(i -> i % 2 == 0).count());
          }
        }""";

    String luau = JavaProgram.compile(folder, "Main", source).export().source();

    assertThat(LUAU.run(luau)).containsExactly("21", "-2", "2");
    assertThat(luau).doesNotContain("_next(", "Main_lambda");
  }

  @Test
  void namesThatLuauOrTheRuntimeHasTakenStillWork() {
    String source =
        """
        public class Main {
          interface Text { int len(); int info(); int values(); }
          static class Base { int hash = 1, end = 2, n = 3, len = 4, __index = 5; }
          static class Sub extends Base implements Text {
            int end = 6;
            Object isSub, info;
            public int len() { return len + super.end; }
            public int info() { return end; }
            public int values() { return n + __index; }
          }
          static class Other extends Sub {
            public int len() { return 7; }
            public int info() { return 8; }
            public int values() { return 9; }
          }
          public static void main(String[] args) {
            int math = args.length, self = math + 1, top = self + 1, local = top + 1;
            for (Object it : new Object[] {new Sub(), new Other(), "text", args, Main.class}) {
              System.out.println(it instanceof Text text && it.hashCode() != 1
                  ? text.len() + " " + text.info() + " " + text.values() : "no");
              System.out.println(it instanceof Sub sub ? sub.hash + " " + sub.isSub + sub.info : "no");
            }
            System.out.println(Math.abs(math - self * top) + local);
          }
        }""";
    JavaProgram program = JavaProgram.compile(folder, "Main", source);

    assertThat(LUAU.run(program.export().source())).isEqualTo(program.runOnJvm());
  }

  @Test
  void anExceptionSaysWhatWasNullAndHasTheAuthorsFramesInBothForms() {
    String source =
        """
        public class Main {
          static Main none;
          static Object text = "";
          Main next;
          int[] scores;
          int size;
          int size() { return next.size; }
          Main find(int key) { return key > 0 ? this : null; }
          static void fail(int kind, Main main, String name) {
            switch (kind) {
              case 0 -> System.out.println(main.size());
              case 1 -> main.next.size = 2;
              case 2 -> main.scores[kind]++;
              case 3 -> System.out.println(name.length());
              case 4 -> System.out.println(main.find(kind - 4).find(1));
              case 5 -> System.out.println(none.size);
              default -> java.util.List.of(1).get(kind);
            }
          }
          public static void main(String[] args) {
            for (int kind = 0; kind < 7; kind++) {
              try {
                fail(kind, new Main(), args.length > 0 ? "" : null);
              } catch (RuntimeException e) {
                System.out.println(kind < 6 ? e.getMessage() : java.util.Arrays.asList(e.getStackTrace()));
                if (kind == 0) e.printStackTrace(System.out);
              }
            }
          }
        }""";
    List<Exported> forms =
        JavaProgram.compile(folder, "Main", source)
            .export(ExportOptions.DEFAULT, new ExportOptions(true));

    assertThat(forms)
        .allSatisfy(
            form ->
                assertThat(LUAU.run(form.source()))
                    .containsExactly(
                        "this.next is null",
                        "java.lang.NullPointerException: this.next is null (Main.java:7) in"
                            + " Main.size, from Main.fail (Main.java:11), from Main.main"
                            + " (Main.java:23), from ProgramEntry.start (ProgramEntry.java:7)",
                        "main.next is null",
                        "main.scores is null",
                        "name is null",
                        "main.find(...) is null",
                        "Main.none is null",
                        "[Main.fail(Main.java:17), Main.main(Main.java:23),"
                            + " ProgramEntry.start(ProgramEntry.java:7)]"));
  }
}
