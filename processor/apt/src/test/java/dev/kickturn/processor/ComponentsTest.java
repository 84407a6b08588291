package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentsTest extends ProjectTest {
  @Test
  void aPrivateHandlerIsAnError() {
    compile("class Main {\n@OnLoad private void load() {} }")
        .onlyError("BadHandler")
        .says("Main.load() is private")
        .pointsAt(2, "load()");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          abstract class Main { @OnLoad void a() {} }                   | it is abstract
          interface Main { @OnLoad default void a() {} }                | it is an interface
          enum Main { ONE; @OnLoad void a() {} }                        | it is an enum
          class Main<T> { @OnLoad void a() {} }                         | it is generic
          class Main { class In { @OnLoad void a() {} } }               | make it static
          class Main { private static class In { @OnLoad void a() {} } } | it is private
          class Main { private enum In { A; @OnLoad static void a() {} } } | it is private
          class Main { private Main() {} @OnLoad void a() {} }          | constructors are private
          """)
  void aClassThatCannotBeBuiltIsAnError(String source, String reason) {
    compile(source).onlyError("BadClass").says(reason);
  }

  @Test
  void aClassInTheUnnamedPackageIsAnError() {
    project.sourceIn("Loose", "class Loose { @OnLoad void a() {} }");

    project.compile().onlyError("BadClass").says("Loose", "give it a package");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          String    | neither a capability
          Object    | neither a capability
          int       | neither a capability
          Log[]     | neither a capability
          Outcome   | neither a capability
          Clip      | neither a capability
          Tick      | only an @OnTick handler gets one
          Shape     | it is an interface
          """)
  void aParameterThatCannotBeSuppliedIsAnError(String type, String reason) {
    compile("interface Shape {} class Main { @OnLoad void a(Log log,\n" + type + " wrong) {} }")
        .onlyError("BadParameter")
        .says(" to Main.a(Log, ", reason)
        .pointsAt(2, "wrong");
  }

  @Test
  void aFaultInAPlainClassIsReportedOnceAtItsParameter() {
    compile(
            """
            class Main { @OnLoad void a(Score s) {} @OnTick void b(Score s) {} }
            class Score { Score(int best) {} }
            """)
        .onlyError("BadParameter")
        .says("cannot supply int to Score(int)")
        .pointsAt(2, "best");
  }

  @Test
  void theLongestConstructorThatCanBeSuppliedIsCalled() {
    RecordedGame game =
        compile(
                """
                record Config(String name) {}
                class Main {
                  Main() {}
                  Main(Log log) { log.info("chosen"); }
                  Main(Log log, Config config) {}
                  Main(Log log, Main copied) {}
                  Main(Log log, Timers timers, int size) {}
                  private Main(Log log, Timers timers) {}
                  @OnLoad void load() {}
                }
                """)
            .start();

    assertThat(game.calls()).containsExactly("chosen");
  }

  @Test
  void aTieBetweenConstructorsIsAnError() {
    compile("class Main { Main(Timers t) {} Main(Log l) {} @OnLoad void a() {} }")
        .onlyError("BadConstructor")
        .says("between Main(Log) and Main(Timers)");
  }

  @Test
  void havingNoUsableConstructorIsAnError() {
    compile("class Main { Main(int a) {} Main(String b) {} @OnLoad void a() {} }")
        .onlyError("BadConstructor")
        .says("any constructor of Main");
  }

  @Test
  void aCycleIsOneErrorEvenIfAShorterConstructorWouldBreakIt() {
    compile(
            """
            class Main { Main(B b) {} @OnLoad void a() {} }
            class B { B() {} B(C c) {} }
            class C { C(Main first) {} @OnLoad void a() {} }
            """)
        .onlyError("ConstructorCycle")
        .says("C -> Main -> B -> C")
        .pointsAt(2, "c)");
  }

  @Test
  void handlersMayAskForEachOthersClasses() {
    compile(
            "class Main { @OnLoad void a(B b, Main self) {} } class B { @OnLoad void a(Main m) {} }")
        .start();
  }

  @Test
  void anInheritedHandlerIsAnError() {
    compile("class Main { @OnTick void tick() {} }\nclass Child extends Main {}")
        .onlyError("InheritedHandler")
        .says("Child inherits the handler Main.tick()")
        .pointsAt(2, "class Child");
  }

  @Test
  void anAbstractBaseWithAHandlerIsOneError() {
    compile("abstract class Main { @OnTick void tick() {} } class Child extends Main {}")
        .onlyError("BadClass");
  }

  @Test
  void anOverrideThatIsAnnotatedAgainRunsOnTheSubclass() {
    RecordedGame game =
        compile(
                """
                class Main { @OnTick void tick(Log log) { log.info("Main"); } }
                class Sub extends Main { @OnTick @Override void tick(Log l) { l.info("Sub"); } }
                """)
            .start();

    assertThat(game.tick(1)).containsExactly("Main", "Sub");
  }

  @Test
  void aHandlerInAnAnonymousClassIsAnError() {
    compile(
            """
            class Main {
              Object inner = new Object() {
                @OnTick void tick() {}
                @Override public String toString() { return ""; }
              };
              @OnLoad void load() {}
            }
            """)
        .onlyError("BadHandler")
        .says("@OnTick has no effect")
        .pointsAt(3, "@OnTick");
  }

  @Test
  void aForeignAnnotationWithOurNameIsLeftAlone() {
    project.sourceIn("org.other.OnTick", "public @interface OnTick {}");

    compile(
            """
            import org.other.OnTick;
            class Main { @OnLoad void load() { class Local { @OnTick void tick() {} } } }
            """)
        .clean();
  }

  @Test
  void moreHandlersForAnEventThanTheGameTakesAreAnError() {
    project.clip("a.fas");
    StringBuilder source =
        new StringBuilder("@ReplacesTrick(trick = \"ollie\", clip = \"clips/a.fas\") class Main {");
    for (int i = 0; i < 256; i++) {
      source.append("\n@OnLoad @OnTick void m").append(1000 + i).append("() {}");
    }

    compile(source + "}")
        .onlyError("TooManyHandlers")
        .says("257 handlers for the game's load event", "each replacement", "allows 256")
        .pointsAt(257, "@OnLoad");
  }
}
