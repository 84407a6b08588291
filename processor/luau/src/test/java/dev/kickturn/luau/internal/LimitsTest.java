package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.vm.internal.LuauScripts;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large code stays inside Luau's limits on registers, locals, upvalues and nesting, or says so. */
class LimitsTest {
  private static final LuauScripts LUAU = new LuauScripts();

  /** javac recurses along an expression. */
  private static final long STACK_BYTES = 256L * 1024 * 1024;

  @TempDir Path folder;

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  @Test
  void longChainsOfOperators() {
    assertSame(
        "print(x" + times(2000, " + x * #") + ");",
        "print((long) (0.5" + times(500, " + x / #.5 - (x ^ #) * 1f + ((long) x << #)") + "));",
        "print(\"\"" + times(600, " + x + \"#\" + (char) ('a' + x % 9) + next(#)") + ");",
        "print(x != 1" + times(300, " && next(#) != x") + ");",
        "print(x == 1" + times(300, " || next(#) == x && x > 9") + ");");
  }

  @Test
  void deeplyNestedCallsAndTernaries() {
    assertSame(
        "print(" + times(500, "next(") + "x" + ")".repeat(500) + ");",
        "print(" + times(300, "Math.max(next(#), 1 + ") + "x" + ")".repeat(300) + ");",
        "print(" + times(500, "x == # ? next(#) : ") + "-1);",
        "print(" + times(300, "(x > # ? ") + "x" + times(300, " : next(#))") + ");",
        "print(new StringBuilder()" + times(500, ".append(x + #)") + ");");
  }

  @Test
  void fourHundredLocalsLiveAcrossATry() {
    assertSame(
        times(400, "int v# = next(x + #);")
            + ("try {" + times(400, "v# += 1000 / (x - #);") + "}")
            + ("catch (ArithmeticException e) {" + times(400, "v#--;") + "}")
            + times(400, "print(v#);"));
  }

  @Test
  void aHundredAndTwentyParameters() {
    String parameters = "int first" + times(119, ", long p#");
    String body =
        "try { return 9 / first" + times(119, " - p# * #") + "; } finally { print(p118); }";
    assertSame(
        ("class Wide { long call(" + parameters + ") {" + body + "} }")
            + times(100, "int v# = next(x);")
            + ("print(new Wide().call(x | 1" + times(119, ", next(x + #)") + "));")
            + times(100, "print(v#);"));
  }

  @Test
  void longSwitchesAndElseIfChains() {
    assertSame(
        "switch (x) {" + times(1500, "case #: print(next(#)); break;") + "default: print(-1); }",
        "switch (x) {" + times(300, "case #: x += next(#);") + "} print(x);",
        "switch (\"\" + x) {" + times(400, "case \"#\" -> print(next(#));") + "}",
        times(600, "if (x == #) print(next(#)); else ") + "print(-1); print(x);",
        times(600, "if (x == #) return; print(#);"));
  }

  @Test
  void longArrayLiteralsAndEnums() {
    assertSame(
        "int[] all = {" + times(3000, "#,") + "}; print(all[x & 2047] + all[2999]);",
        "int[] all = {" + times(3000, "next(#),") + "}; print(all[x & 2047] + all[2999]);",
        ("enum Many {" + times(500, "M#,") + "}")
            + "Many one = Many.values()[x & 255]; print(one + \" \" + Many.valueOf(\"M499\"));"
            + ("print(switch (one) {" + times(500, "case M# -> #;") + "});"));
  }

  @Test
  void oneTryBlockUsesHundredsOfClassesStaticsAndLocals() {
    assertSame(
        times(220, "class C# { static int value = next(#); }")
            + times(100, "int v# = next(x);")
            + ("try {" + times(220, "C#.value += x; print(new C#() instanceof C#);"))
            + (times(100, "v# += C#.value;") + "print(1 / x); return; }")
            + ("catch (ArithmeticException e) {" + times(100, "print(v#);") + "}"));
  }

  @Test
  void deeplyNestedLoopsAndTryBlocks() {
    assertSame(
        times(100, "l#: for (int i# = 0; i# < 1; i#++) { if (x == #) break l0;")
            + times(100, "print(#); }"),
        times(60, "try { print(1 / (x - #));")
            + times(60, "} catch (ArithmeticException e#) { print(#); }"));
  }

  @Test
  void tooManyParametersFailTheExport() {
    assertTooComplex(
        "class Wide { static void call(int first"
            + (times(200, ", int p#") + ") {" + times(200, "print(p#);") + "} }")
            + ("Wide.call(x" + times(200, ", x") + ");"),
        "Wide.call has more than 150 parameters");
  }

  @Test
  void tooManyCasesThatFallThroughFailTheExport() {
    assertTooComplex(
        "switch (x) {" + times(1500, "case #: print(#);") + "}",
        "Main.test0 has more branches than Luau can nest. Split it");
  }

  @Test
  void tooManyNestedTryBlocksFailTheExport() {
    assertTooComplex(
        times(250, "try { print(#);") + times(250, "} catch (Error e#) { print(#); }"),
        "Main.test0 has more try blocks");
  }

  private void assertSame(String... bodies) {
    JavaProgram program = compile(bodies);

    List<String> expected = program.runOnJvm();

    assertThat(expected).hasSizeGreaterThan(bodies.length);
    assertThat(LUAU.run(program.export().source())).isEqualTo(expected);
  }

  private void assertTooComplex(String body, String message) {
    assertThatThrownBy(compile(body)::export)
        .isInstanceOf(ExportException.class)
        .hasMessageMatching("Main\\.java:\\d+: \\[TooComplex] .*")
        .hasMessageContaining(message);
  }

  /** Each body becomes a method, which is called with several values of {@code x}. */
  private JavaProgram compile(String... bodies) {
    String source =
        """
        public class Main {
          static int state;
          static int next(int value) { return (state = state * 31 + value) & 1023; }
          static void print(Object value) { System.out.println(value); }
          public static void main(String[] arguments) {
            for (int x : new int[] {0, 7, 299, 599, 1499, -3}) { %s }
            print(state);
          }
          %s
        }"""
            .formatted(
                times(bodies.length, "test#(x);"),
                IntStream.range(0, bodies.length)
                    .mapToObj(i -> "static void test" + i + "(int x) {" + bodies[i] + "}\n")
                    .collect(Collectors.joining()));
    return CompletableFuture.supplyAsync(
            () -> JavaProgram.compile(folder, "Main", source),
            task -> new Thread(null, task, "javac", STACK_BYTES).start())
        .join();
  }

  /** So many lines of a text, with its number in the place of each {@code #}. */
  private static String times(int count, String text) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", Integer.toString(i)) + "\n")
        .collect(Collectors.joining());
  }
}
