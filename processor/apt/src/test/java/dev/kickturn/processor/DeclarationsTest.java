package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the compiler says of an author's own declarations. */
class DeclarationsTest extends ProjectTest {
  private static final String IMPORTS =
      "import dev.kickturn.binding.*; import java.util.*; import java.util.function.*;\n";

  @BeforeEach
  void allowSeveralClassesInAFile() {
    project.withoutLint("auxiliaryclass");
  }

  /** The members start on line 3. */
  private Result declare(String permission, String members) {
    return compile(
        IMPORTS
            + "@GameApi(%s) interface Own {\n%s\n}\n".formatted(permission, members)
            + "class Main { @OnLoad void load(Own own) {} }");
  }

  @Test
  void askingForADeclarationBringsItsPermissionAndListsItsCalls() {
    Manifest manifest =
        declare("permission = \"outfit\"", "@GameCall(\"outfit.title\") String title(String key);")
            .clean()
            .manifest();

    assertThat(manifest.permissions())
        .containsExactly(new Manifest.PermissionUse("outfit", List.of("com.example.Main.load")));
    assertThat(manifest.declared()).containsExactly(new Manifest.Declared("outfit.title", false));
  }

  @Test
  void anOnMethodTakesTheRecordOfADeclaredEvent() {
    Result result =
        compile(
            IMPORTS
                + """
                @GameApi(permission = "chat.read") interface Chat {
                  @GameEvent("chat") void onLine(Consumer<Line> handler);
                  record Line(String text) {}
                }
                class Main { @On void hear(Chat.Line line, Log log) { log.info(line.text()); } }""");

    assertThat(result.start().fire("chat", Map.of("text", "hello"))).containsExactly("hello");
    assertThat(result.manifest().permissions())
        .extracting(Manifest.PermissionUse::name)
        .containsExactly("chat.read");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          void a();                                                        | exactly one of
          @GameCall("fork.a") default void a() {}                          | has a body
          @GameCall("reskate.fork.a") void a();                            | Leave that part out
          @GameCall("fork.a() os.exit") void a();                          | no path in Luau
          @GameCall("on") void a(String name, Runnable handler);           | @GameEvent
          @GameCall("fork.a") <T> void a(T value);                         | is generic
          @GameCall("fork.a") long a();                                    | use double
          @GameCall("fork.a") void a(Object value);                        | GameValue
          @GameCall("fork.a") List<?> a();                                 | name the type
          @GameCall("fork.a") Map<Double, String> a();                     | keys be strings
          @GameCall("fork.a") StringBuilder a();                           | a table is a record
          @GameCall("fork.a") List<Outcome> a();                           | whole result
          @GameCall("fork.a") Runnable a();                                | gives no functions
          @GameCall("fork.a") void a(IntSupplier number);                  | returns nothing
          @GameCall("fork.a") void a(@Option int first, int second);       | follows an @Option
          @GameCall("fork.a") Tree a(); record Tree(List<Tree> more) {}    | holds itself
          @GameCall("fork.a") Id a(); @AsValue record Id(int a, int b) {}  | exactly one component
          @GameCall("fork.a") W a(); enum W { A, @Named("a") B }           | Two things
          @GameCall("fork.a") W a(); enum W { @Named("é") A }              | printable ASCII
          @GameEvent("forked") void a();                                   | must take one handler
          @GameHas("fork.a") int a();                                      | return a boolean
          """)
  void aDeclarationThatCannotWorkIsAnErrorAtItsLine(String member, String advice) {
    assertThat(declare("", member).onlyError("BadDeclaration").says(advice).line()).isEqualTo(3);
  }

  @Test
  void everyFaultOfADeclarationIsReportedAtOnce() {
    assertThat(declare("", "void a();\n@GameCall(\"fork.b\") long b();").said())
        .extracting(Result.Said::line)
        .containsExactlyInAnyOrder(3L, 4L);
  }

  @Test
  void aCallOutsideADeclarationIsAnError() {
    compile(
            IMPORTS
                + "interface Own { @GameCall(\"fork.a\") void a(); } class Main { @OnLoad void load() {} }")
        .onlyError("BadDeclaration")
        .says("@GameApi");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          outfitt | fork.a       | UnknownPermission | Did you mean "outfit"?
          effects | fork.a       | NewerPermission   | refuse a plugin
          music   | outfit.clear | MissingPermission | "outfit"
          outfit  | outfit.claer | UnknownCall       | "outfit.clear"
          """)
  void whatMayBeRightInAnotherBuildIsAWarning(
      String permission, String call, String tag, String advice) {
    declare("permission = \"" + permission + "\"", "@GameCall(\"" + call + "\") void a();")
        .onlyWarning(tag)
        .says(advice);
  }
}
