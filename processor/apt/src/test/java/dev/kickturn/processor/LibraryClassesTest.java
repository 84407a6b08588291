package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Asks for classes that are on the class path as a library's would be. */
final class LibraryClassesTest extends ProjectTest {
  @Test
  void aLibrarysClassIsConstructedOnceWithWhatItAsksFor() {
    Result result =
        compile(
            "class Main { @OnLoad void a(library.Tally tally) { tally.add(); }"
                + " @OnLoad void b(library.Tally tally) { tally.add(); } }");

    assertThat(result.start().load()).containsExactly("1", "2");
  }

  @Test
  void aConstructorThatNeedsNoLibraryIsStillPreferred() {
    Result result =
        compile(
            """
            class Main {
              String way = "short";
              Main() {}
              Main(library.Tally tally) { way = "long"; }
              @OnLoad void a(Log log) { log.info(way); }
            }""");

    assertThat(result.start().load()).containsExactly("short");
  }

  @ParameterizedTest
  @CsvSource({
    "library.Tally.Named, no public constructor whose parameters",
    "library.Tally.Handling, only in the module that it is compiled in",
    "StringBuilder, neither a capability"
  })
  void whatCannotBeSuppliedIsAnErrorAtTheParameter(String type, String why) {
    compile("class Main { @OnLoad void a(" + type + " it) {} }")
        .onlyError("BadParameter")
        .says("Main.a(", why);
  }
}
