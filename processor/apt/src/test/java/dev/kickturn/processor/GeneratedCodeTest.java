package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeneratedCodeTest extends ProjectTest {
  private static final String STYLISH =
      """
      @ReplacesTrick(trick = Tricks.KICKFLIP, clip = Clips.Path.KICKFLIP)
      @ReplacesTrick(trick = "KickFlip", pop = Pop.HIGH, clip = "clips/wave.fas", speed = 1.1)
      public final class Main {
        @OnLoad void greet(Log log) { log.info("ready"); }
        @OnUnload void leave(Log log) { log.info("bye"); }
        @OnKey("f5+ctrl") void wave(Animation animation) { animation.play(Clips.WAVE); }
        @OnTick void watch(Log log, Tick tick) { log.info("after " + tick.seconds()); }
      }
      """;

  private Result stylish() {
    return project.clip("kickflip.fas").clip("wave.fas").staged().source("Main", STYLISH).compile();
  }

  @Test
  void eachAnnotationReachesTheGame() {
    RecordedGame game = stylish().start();

    assertThat(game.calls()).containsExactly("input.bind[wave, Ctrl+F5]");
    assertThat(game.load())
        .containsExactly(
            "animation.replace[kickflip, clips/kickflip.fas, {speed=1.0}]",
            "animation.replace[kickflip, clips/wave.fas, {pop=high, speed=1.1}]",
            "ready");
    assertThat(game.handlers("load")).hasSize(3);
    assertThat(game.tick(250)).containsExactly("after 0.25");
    assertThat(game.press("wave"))
        .containsExactly(
            "animation.play[clips/wave.fas, {speed=1.0, blend=0.15, loop=false, at=0.0, paused=false, floor=false}]");
    assertThat(game.press("other")).isEmpty();
    assertThat(game.unload()).containsExactly("bye");
  }

  @Test
  void entryBuildsOnlyWhatIsAskedFor() {
    assertThat(stylish().clean().source("com.example.KickturnEntry"))
        .endsWith(
            """
              public void start(Link game) {
                Handlers.revealLines(game);
                Main main = KickturnBinder.createMain();
                GameLog gameLog = new GameLog(new LogCalls_Binding(game));
                GameAnimation gameAnimation = new GameAnimation(new AnimationCalls_Binding(game));
                Handlers.name(game, "Kickturn's replacements");
                Handlers.replace(game, "kickflip", "clips/kickflip.fas", null, 1.0);
                Handlers.replace(game, "kickflip", "clips/wave.fas", "high", 1.1);
                KickturnBinder.bindMain(game, main, gameLog, gameAnimation);
              }
            }
            """);
  }

  @Test
  void handlersRunByClassNameAndThenMethodName() {
    project.sourceIn("com.example.a.Z", "class Z { @OnTick void z(Log l) { l.info(\"a.Z\"); } }");
    RecordedGame game =
        compile(
                """
                class Main {
                  @OnTick void c(Log log) { log.info("c"); }
                  @OnTick void a(Tick tick, Log log) { log.info("a(Tick, Log)"); }
                  @OnTick void a(Log log) { log.info("a(Log)"); }
                  static class Inner { @OnTick void a(Log log) { log.info("Inner"); } }
                  @OnTick static void b(Log log) { log.info("b"); }
                }
                class Early { @OnTick void z(Log log) { log.info("Early"); } }
                """)
            .start();

    assertThat(game.tick(1))
        .containsExactly("Early", "a(Log)", "a(Tick, Log)", "b", "c", "Inner", "a.Z");
    assertThat(game.handlers("tick")).hasSize(7);
  }

  @Test
  void aPackagePrivateClassOfAnotherPackageIsOneSharedInstance() {
    project.sourceIn(
        "org.other.Keys",
        """
        class Count { int presses; }
        public class Keys {
          private final Count count;
          Keys(Count count) { this.count = count; }
          @OnKey("F1") void press() { count.presses++; }
        }
        class Shown { @OnTick void show(Count count, Log log) { log.info("n" + count.presses); } }
        """);
    RecordedGame game = compile("class Main { @OnLoad void a(org.other.Keys keys) {} }").start();

    game.press("press");
    game.press("press");
    assertThat(game.tick(1)).containsExactly("n2");
  }

  @Test
  void constructorsRunOnceAndAfterThoseThatTheyNeed() {
    RecordedGame game =
        compile(
                """
                class Main {
                  Main(Zoo zoo, Base base, Log log) { log.info("Main"); }
                  @OnLoad void load(Zoo zoo) {}
                }
                class Zoo { Zoo(Log log, Base base) { log.info("Zoo"); } }
                class Base { Base(Log log, Log same) { log.info("Base " + (log == same)); } }
                class Unused { Unused(Log log) { log.info("Unused"); } }
                """)
            .start();

    assertThat(game.calls()).containsExactly("Base true", "Zoo", "Main");
  }

  @Test
  void aClassWithOnlyReplacementsIsConstructedToo() {
    project.clip("a.fas");
    Result result =
        compile(
            """
            @ReplacesTrick(trick = "ollie", clip = "clips/a.fas")
            class Main { Main(Log log) { log.info("built"); } }
            @ReplacesTrick(trick = "nollie", clip = "clips/a.fas") interface Holder {}
            """);

    assertThat(result.start().calls()).containsExactly("built");
    assertThat(result.manifest().replacements()).hasSize(2);
  }

  @Test
  void recordsAndStaticHandlersOfAnyKindOfTypeWork() {
    RecordedGame game =
        compile(
                """
                record Main(Log log) { @OnLoad int load() { log.info("record"); return 1; } }
                enum A { ONE; @OnLoad static void load(Log log) { log.info("enum"); } }
                interface B { @OnLoad static void load(Log log) { log.info("interface"); } }
                class C { private C() {} @OnLoad static <T> void load(Log l) { l.info("util"); } }
                """)
            .start();

    assertThat(game.load()).containsExactly("enum", "interface", "util", "record");
  }

  @Test
  void aMethodMayHaveSeveralAnnotations() {
    RecordedGame game =
        compile("class Main { @OnLoad @OnKey(\"R\") void reset(Log log) { log.info(\"r\"); } }")
            .start();

    assertThat(List.of(game.load(), game.press("reset"))).containsOnly(List.of("r"));
  }

  @Test
  void aHandlersCheckedExceptionReachesTheHostUnchanged() {
    RecordedGame game =
        compile(
                """
                class Main {
                  @OnTick void fail() throws java.io.IOException {
                    throw new java.io.IOException("from the handler");
                  }
                }
                """)
            .start();

    assertThatThrownBy(() -> game.tick(1))
        .isExactlyInstanceOf(IOException.class)
        .hasMessage("from the handler");
  }

  @Test
  void aConstructorsCheckedExceptionReachesTheHostUnchanged() {
    Result result =
        compile(
            """
            class Main {
              Main() throws java.io.IOException { throw new java.io.IOException("from new"); }
              @OnLoad void load() {}
            }
            """);

    assertThatThrownBy(result::start).isExactlyInstanceOf(IOException.class).hasMessage("from new");
  }

  @Test
  void authorsNamesDoNotCollideWithGeneratedOnes() {
    project.sourceIn("org.other.Game", "public class Game { @OnLoad void load() {} }");
    RecordedGame game =
        compile(
                """
                public class Main {
                  @OnTick
                  void all(Game a, org.other.Game b, Wiring c, Com d, Org e, Event f, Object g,
                      Int h, Thrown i, GameLog j, Dev k, Tick tick, Log log) throws Exception {
                    log.info("ran");
                  }
                }
                class Game {} class Wiring {} class Com {} class Org {} class Event {}
                class Object {} class Int {} class Thrown {} class GameLog {} class Dev {}
                class Throwable {} class Override {} class SuppressWarnings {}
                """)
            .start();

    assertThat(game.tick(1)).containsExactly("ran");
  }

  @Test
  void deprecatedCodeGivesNoWarningInGeneratedCode() {
    RecordedGame game =
        compile(
                """
                @Deprecated public class Main {
                  @Deprecated(forRemoval = true) @OnLoad void load(Log log) { log.info("old"); }
                }
                """)
            .start();

    assertThat(game.load()).containsExactly("old");
  }

  @Test
  void aCommandsHelpKeepsItsControlCharactersAndBackslashes() {
    Result result =
        compile(
            """
            class Main {
              @OnCommand(value = "a", help = "1\\n  2\\r3\\t4\\1 \\\\u000a $L\\n") void a() {}
            }
            """);

    assertThat(result.start().calls())
        .singleElement()
        .asString()
        .contains("1\n  2\r3\t4\1 \\u000a $L\n");
  }

  @Test
  void namesWithDollarsOrOutsideAsciiAreCalledAsWritten() {
    Result result =
        compile(
            """
            class Main {
              static class $L { @OnLoad void $T(Log log) throws Exception { log.info("$"); } }
              static class Été { @OnLoad static void 跳($L other, Log log) { log.info("é"); } }
            }
            """);

    assertThat(result.source("com.example.KickturnBinder")).isASCII();
    assertThat(result.start().load()).containsExactly("$", "é");
  }

  @Test
  void anActionsNameStaysTextInAnyEncoding() {
    Result result =
        compile("class Main { @OnKey(value = \"F1\", action = \"跳\\\"$L\\\\é\") void a() {} }");

    assertThat(result.source("com.example.KickturnBinder")).isASCII();
    assertThat(result.start().calls()).containsExactly("input.bind[跳\"$L\\é, F1]");
  }
}
