package dev.kickturn.vm.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class LuauScriptsTest {
  private static final LuauScripts LUAU = new LuauScripts();

  @AfterAll
  static void close() {
    LUAU.close();
  }

  @Test
  void printAndLogEachAddALine() {
    assertThat(LUAU.run("print('a', 1, nil) reskate.log('é😀', 'warn') print('x\\0\\255\\n\"%41')"))
        .containsExactly("a\t1\tnil", "é😀", "x\0\uFFFD\n\"%41");
    assertThat(LUAU.run("")).isEmpty();
  }

  @Test
  void aLineHasNoLimit() {
    assertThat(LUAU.run("print(string.rep('ab ', 200000))")).containsExactly("ab ".repeat(200_000));
  }

  @Test
  void eachScriptHasAFreshState() {
    LUAU.run("leftover = 1");
    assertThat(LUAU.run("print(leftover)")).containsExactly("nil");
  }

  @Test
  void theClockMoves() {
    assertThat(LUAU.run("local t = os.clock() repeat until os.clock() > t print('moved')"))
        .containsExactly("moved");
  }

  @Test
  void anErrorCarriesLuausMessageAndTheLinesSoFar() {
    LuauScriptException failure = failure(LUAU, "print('before')\nerror('boom')");
    assertThat(failure.error()).isEqualTo("script:2: boom");
    assertThat(failure.lines()).containsExactly("before");
    assertThat(failure).hasMessageContainingAll("boom", "before");
  }

  @Test
  void theParsersAndTheCompilersErrorsAreReported() {
    assertThat(failure(LUAU, "x = = 1").error()).startsWith("script:1: Expected identifier");
    String locals =
        IntStream.range(0, 201)
            .mapToObj(i -> "local v" + i + " = os.clock()\n")
            .collect(Collectors.joining());
    assertThat(failure(LUAU, locals).error()).startsWith("script:201: Out of local registers");
  }

  @Test
  void endlessRecursionIsAnOrdinaryError() {
    assertThat(failure(LUAU, "local function f() error(select(2, pcall(f)), 0) end f()").error())
        .contains("stack overflow");
  }

  @Test
  void manyScriptsTogetherMayUseFarMoreThanTheHeap() {
    String script = "--" + "x".repeat(100_000) + "\nkept = string.rep('y', 2e7) print(#kept)";
    for (int i = 0; i < 20; i++) {
      assertThat(LUAU.run(script)).containsExactly("20000000");
    }
  }

  @Test
  void scriptsGoOnAfterOneExhaustsTheHeap() {
    assertThat(failure(LUAU, "local t = {} while true do t = {t} end").error())
        .endsWith("it ran out of memory");
    assertThat(LUAU.run("print(1)")).containsExactly("1");
  }

  @Test
  void aScriptThatNeverReturnsIsStopped() {
    try (LuauScripts impatient = new LuauScripts(Duration.ofMillis(300))) {
      assertThat(failure(impatient, "while true do end").error())
          .endsWith("it did not return within 0.3 s");
    }
  }

  private static LuauScriptException failure(LuauScripts luau, String source) {
    return catchThrowableOfType(LuauScriptException.class, () -> luau.run(source));
  }
}
