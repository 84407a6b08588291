package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.luau.internal.optimise.Dump;
import dev.kickturn.luau.internal.optimise.Pass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each pass has a file in {@code src/test/passes}: the members of a class, among them {@code run}
 * and {@code subject}, and the listings of {@code subject} before and after the pass changes it.
 */
class PassesTest {
  private static final String BEFORE = "--- before\n";
  private static final String AFTER = "--- after\n";
  private static final List<String> DUMPED = new ArrayList<>();
  private static final List<String> DUMPED_WHILE_SKIPPING = new ArrayList<>();

  @BeforeAll
  static void compileAllAsOneProgram(@TempDir Path folder) throws IOException {
    StringBuilder classes = new StringBuilder();
    StringBuilder calls = new StringBuilder();
    for (Pass pass : Pass.values()) {
      classes.append("class %s { %s }".formatted(classOf(pass), fileOf(pass).split(BEFORE, 2)[0]));
      calls.append("new %s().run(args.length);".formatted(classOf(pass)));
    }
    String main = "public class Main { public static void main(String[] args) { %s } }";
    JavaProgram.compile(folder, "Main", "import java.util.*;" + main.formatted(calls) + classes)
        .export(
            new ExportOptions(false, Set.of(), new Dump(".subject", DUMPED::add)),
            new ExportOptions(
                false, Pass.optional(), new Dump("Inline.subject", DUMPED_WHILE_SKIPPING::add)));
  }

  @ParameterizedTest
  @EnumSource
  void aPassTurnsItsListingIntoTheExpectedOne(Pass pass) throws IOException {
    String subject = classOf(pass) + ".subject ";
    String before = "";
    String change = "";
    for (String dumped : DUMPED.stream().filter(it -> it.startsWith(subject)).toList()) {
      String[] parts = dumped.split("\n", 2);
      if (change.isEmpty() && parts[0].endsWith(" after " + pass) && !parts[1].equals(before)) {
        change = before + AFTER + parts[1];
      }
      before = parts[1];
    }

    assertThat(change).isNotEmpty().isEqualTo(fileOf(pass).split(BEFORE, 2)[1]);
  }

  @Test
  void onlyTheNeededPassesRunWhenTheOthersAreSkipped() {
    assertThat(DUMPED_WHILE_SKIPPING.stream().map(it -> it.split("\n", 2)[0]))
        .containsExactly(
            "Inline.subject as read",
            "Inline.subject after resolve",
            "Inline.subject after handler-variables",
            "Inline.subject after checked-operations",
            "Inline.subject after int-arithmetic",
            "Inline.subject after luau-forms");
  }

  @Test
  void optionalPassesAreChosenByName() {
    assertThat(Pass.named(List.of("inline", "known-facts")))
        .containsExactly(Pass.INLINE, Pass.KNOWN_FACTS);
    assertThat(Pass.named(List.of("all"))).contains(Pass.INLINE).doesNotContain(Pass.RESOLVE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Pass.named(List.of("resolve")))
        .withMessageContainingAll("\"resolve\" is no optional pass", "inline", "known-facts");
  }

  @ParameterizedTest
  @EnumSource
  void theManualHasARowForEachPass(Pass pass) {
    assertThat(Path.of("..", "..", "docs", "compiler.md"))
        .content()
        .contains("| `%s` | %s |".formatted(pass, Pass.optional().contains(pass) ? "yes" : "no"));
  }

  private static String fileOf(Pass pass) throws IOException {
    return Files.readString(Path.of("src", "test", "passes", pass + ".txt")).replace("\r", "");
  }

  /** Such as {@code KnownFacts}. */
  private static String classOf(Pass pass) {
    return Pattern.compile("(?:^|-)(.)")
        .matcher(pass.toString())
        .replaceAll(it -> it.group(1).toUpperCase(Locale.ROOT));
  }
}
