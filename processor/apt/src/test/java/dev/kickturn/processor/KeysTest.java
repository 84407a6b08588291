package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KeysTest extends ProjectTest {
  private static String keys(int count) {
    StringBuilder source = new StringBuilder("class Main {");
    for (int key = 0; key < count; key++) {
      source.append("\n@OnKey(\"%1$c\") void on%1$c() {}".formatted('A' + key));
    }
    return source.toString();
  }

  @Test
  void aBadComboIsAnErrorAtItsValue() {
    compile("class Main {\n@OnKey(\"Ctrl+F13\") void a() {} }")
        .onlyError("BadCombo")
        .says("\"F13\"")
        .pointsAt(2, "\"Ctrl+F13\"");
  }

  @Test
  void anActionOver48BytesIsAnError() {
    compile("class Main { @OnKey(value = \"A\", action = \"" + "é".repeat(25) + "\") void a() {} }")
        .onlyError("BadAction")
        .says("50 bytes");
  }

  @Test
  void handlersOfOneComboShareTheFirstOnesAction() {
    RecordedGame game =
        compile(
                """
                class Main {
                  @OnKey("ctrl+r") void second(Log log) { log.info("second"); }
                  @OnKey("R+Ctrl") void first(Log log) { log.info("first"); }
                }
                """)
            .start();

    assertThat(game.calls()).containsOnly("input.bind[first, Ctrl+R]");
    assertThat(game.press("first")).containsExactly("first", "second");
  }

  @Test
  void aDefaultActionGivesWayToOthersOfItsName() {
    RecordedGame game =
        compile(
                """
                class A { @OnKey("F1") void play() {} }
                class B { @OnKey("F2") void play() {} }
                class Main { @OnKey(value = "F3", action = "play") void other() {} }
                """)
            .start();

    assertThat(game.calls())
        .containsExactly(
            "input.bind[play_2, F1]", "input.bind[play_3, F2]", "input.bind[play, F3]");
  }

  @Test
  void aLongMethodNameIsCutBetweenCharacters() {
    String name = "x" + "é".repeat(30);
    RecordedGame game =
        compile(
                "class Main { @OnKey(\"A\") void %1$sA() {} @OnKey(\"B\") void %1$sB() {} }"
                    .formatted(name))
            .start();

    assertThat(game.calls())
        .containsExactly(
            "input.bind[x" + "é".repeat(23) + ", A]", "input.bind[x" + "é".repeat(22) + "_2, B]");
  }

  @Test
  void oneActionWithTwoCombosIsAnError() {
    compile(
            """
            class Main {
              @OnKey(value = "F1", action = "wave") void a() {}
              @OnKey(value = "f1", action = "wave") void b() {}
              @OnKey(value = "F2", action = "wave") void c() {}
            }
            """)
        .onlyError("ActionClash")
        .says("bound to F1 by Main.a", "F2")
        .pointsAt(4, "\"wave\"");
  }

  @Test
  void theSeventeenthActionIsAnError() {
    compile(keys(17) + "}")
        .onlyError("TooManyKeys")
        .says("17 key actions; the game allows 16")
        .pointsAt(18, "@OnKey(\"Q\")");
  }

  @Test
  void theLimitCountsActionsAndNotHandlers() {
    Result result = compile(keys(16) + "@OnKey(\"a\") void sameCombo() {} }").clean();

    assertThat(result.manifest().handlers()).hasSize(17);
  }
}
