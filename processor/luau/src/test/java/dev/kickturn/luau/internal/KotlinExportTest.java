package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.vm.internal.LuauScripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The errors and sizes of the files under {@code src/test/kotlin}. */
class KotlinExportTest {
  private static final String MARK = " // error: ";

  @TempDir Path folder;

  private record Marked(String place, String text) {}

  @Test
  void whatCannotRunFailsTheExportAtTheAuthorsLine() throws IOException {
    JavaProgram program = KotlinSources.program(folder, "Obstacles", "main");

    String message = catchThrowableOfType(ExportException.class, program::export).getMessage();

    assertThat(message.lines().filter(line -> !line.startsWith("    from ")).toList())
        .isNotEmpty()
        .zipSatisfy(
            markedLines("Obstacles.kt"),
            (error, marked) ->
                assertThat(error)
                    .startsWith("obstacles/" + marked.place() + ": [NotInTheGame] ")
                    .contains(marked.text()));
  }

  @Test
  void anExceptionNamesTheAuthorsLine() throws IOException {
    String source = KotlinSources.program(folder, "Failures", "main").export().source();

    try (LuauScripts luau = new LuauScripts()) {
      assertThat(luau.run(source))
          .isNotEmpty()
          .zipSatisfy(
              markedLines("Failures.kt"),
              (printed, marked) ->
                  assertThat(printed.replaceFirst("\\) in .*", ")"))
                      .contains(marked.text())
                      .endsWith("(" + marked.place() + ")"));
    }
  }

  /** A program that only prints takes over 5 KB of each limit. */
  @ParameterizedTest
  @CsvSource({
    "nullCheck, 7",
    "delegates, 9",
    "list, 10",
    "formats, 9",
    "searches, 11",
    "duration, 15",
    "regexes, 20"
  })
  void aSmallUseOfTheLibraryMakesASmallPlugin(String function, int mostKilobytes) {
    assertThat(
            KotlinSources.program(folder, "Sizes", function)
                .export(new ExportOptions(true))
                .get(0)
                .source()
                .length())
        .isLessThan(mostKilobytes * 1000);
  }

  private static List<Marked> markedLines(String file) throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src", "test", "kotlin", file));
    return IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).contains(MARK))
        .mapToObj(i -> new Marked(file + ":" + (i + 1), lines.get(i).split(MARK, 2)[1]))
        .toList();
  }
}
