package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.manifest.Manifest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sources have the shapes of kapt's stubs, with bodies. The build tests run kapt itself. */
class KotlinStubsTest extends ProjectTest {
  private static final String IMPORTS = "import kotlin.*; import kotlin.jvm.*; ";

  @Override
  Result compile(String main) {
    // The project turns lints on, and one says that nothing claims Kotlin's annotations.
    project.withoutLint("processing");
    return super.compile(IMPORTS + main);
  }

  @Test
  void anObjectIsReadFromItsFieldAlsoWhereItIsAskedFor() {
    Result result =
        compile(
            """
            @Metadata final class Score {
              public static final Score INSTANCE = new Score();
              int points;
              private Score() {}
              @OnLoad public void add() { points += 7; }
            }
            @Metadata final class Tally {
              final Score score;
              public Tally() { score = null; }
              public Tally(Score score) { this.score = score; }
              @OnLoad public void tell(Score asked, Log log) {
                log.info(score.points + " " + (asked == Score.INSTANCE));
              }
            }""");

    assertThat(result.start().load()).containsExactly("7 true");
  }

  @Test
  void aJavaClassIsNeverTakenForAnObject() {
    compile(
            "class Main { static final Main INSTANCE = new Main(); private Main() {}"
                + " @OnLoad void a() {} }")
        .onlyError("BadClass");
  }

  @Test
  void aCompanionsHandlersRunOnceAndItsOuterClassIsNotConstructed() {
    Result result =
        compile(
            """
            @Metadata final class Main {
              public static final Main.Tools Tools = new Tools();
              public Main(int cannotBeSupplied) {}
              @JvmStatic @OnLoad public static void both(Log log) { Tools.both(log); }
              @Metadata public static final class Tools {
                private Tools() {}
                @JvmStatic @OnLoad public void both(Log log) { log.info("both"); }
                @OnLoad public void plain(Log log) { log.info("plain"); }
              }
            }""");

    assertThat(result.start().load()).containsExactly("both", "plain");
  }

  @Test
  void theClassOfTopLevelFunctionsIsNotConstructed() {
    Result result =
        compile(
            """
            @Metadata(k = 2) final class MovesKt {
              MovesKt() { throw new AssertionError("only the stub has this"); }
              @OnLoad public static void greet(Log log) { log.info("hello"); }
            }""");

    assertThat(result.start().load()).containsExactly("hello");
  }

  @Test
  void anInternalFunctionGoesByItsOwnName() {
    Result result =
        compile(
            """
            @Metadata final class Main {
              @OnKey("F5") public void wave$my_plugin(Log log) { log.info("waved"); }
            }""");

    assertThat(result.start().press("wave")).containsExactly("waved");
    assertThat(result.manifest().handlers())
        .containsExactly(
            new Manifest.Handler(
                "key", "com.example.Main", "wave", Map.of("combo", "F5", "action", "wave")));
  }

  @Test
  void ofTheOverloadsOfOneFunctionOnlyTheLongestThatCanBeSuppliedRuns() {
    Result result =
        compile(
            """
            @Metadata final class Main {
              @JvmOverloads @OnLoad public void a(Log log) { log.info("short"); }
              @JvmOverloads @OnLoad public void a(Log log, Timers timers) { log.info("middle"); }
              @JvmOverloads @OnLoad public void a(Log log, Timers timers, int n) {}
              @OnLoad public void b(Log log) { log.info("b"); }
              @OnLoad public void b(Log log, Timers timers) { log.info("another b"); }
            }""");

    assertThat(result.start().load()).containsExactly("middle", "b", "another b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @OnLoad private void a() {}                                                   | BadHandler   | Main.a() is private
          @OnLoad Object a$x(Log log, kotlin.coroutines.Continuation<Unit> c) { return c; } | BadHandler | Main.a(Log) is a suspend function
          Main(Log log, int lives) {} @OnLoad void a() {}                               | BadParameter | If lives has a default value, write "@JvmOverloads constructor"
          @OnLoad void a$x(int n) {}                                                    | BadParameter | supply Int to Main.a(Int)
          @Metadata class In { @OnLoad void a() {} }                                    | BadClass     | remove "inner"
          private Main(long duration) {} @OnLoad void a() {}                            | BadClass     | take a value class
          private static final C C = null; @Metadata static class C { private C() {} @OnLoad void a() {} } | BadClass | Main.C cannot be part of the plugin: it is private
          """)
  void anErrorSpeaksOfWhatWasWrittenInKotlin(String members, String tag, String text) {
    compile("@Metadata final class Main { " + members + " }").onlyError(tag).says(text);
  }

  @Test
  void aTopLevelFunctionIsNamedWithoutItsClass() {
    compile("@Metadata(k = 2) final class MovesKt { @OnLoad private static void greet() {} }")
        .onlyError("BadHandler")
        .says("] greet() is private");
  }

  @Test
  void aWarningSaysWhichRepeatItMeansAndKotlinsSuppressSilencesIt() {
    project.clip("a.fas");

    compile(
            """
            @Metadata
            @ReplacesTrick(trick = "ollie", clip = "clips/a.fas")
            @ReplacesTrick(trick = "darkslide", clip = "clips/a.fas")
            final class Main {}
            @Metadata @Suppress(names = {"UnknownTrick"})
            @ReplacesTrick(trick = "primo", clip = "clips/a.fas")
            final class Quiet {}""")
        .onlyWarning("UnknownTrick")
        .says("darkslide", "(@ReplacesTrick number 2 on Main)");
  }

  @Test
  void aPluginWithNoAnnotationIsToldWhatKaptHides() {
    project.clip("a.fas", FasWriter.write(TestClips.still(8, 2)));

    compile("@Metadata final class Main { void hiddenByKapt() {} }")
        .onlyError("NoAnnotatedClass")
        .says("rename the function");
  }
}
