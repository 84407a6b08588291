package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.vm.internal.LuauScripts;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the export makes of regular expressions, beyond what a program can print on the JVM. */
class PatternExportTest {
  @TempDir Path folder;

  @Test
  void aPluginHoldsOnlyAsMuchOfTheEngineAsItsPatternsNeed() {
    String machine = "No match available";
    String parser = "Unclosed group";

    assertThat(export("\"a,b\".split(\",\").length")).doesNotContain(machine, parser);
    assertThat(export("\"a,b\".split(\",+\").length")).contains(machine).doesNotContain(parser);
    assertThat(export("\"a,b\".split(\",\" + args.length).length")).contains(machine, parser);
  }

  @Test
  void aRowOfSetsRunsAsOneOfLuausPatterns() {
    assertThat(export("\"a\".replaceAll(\"^(\\\\d{2,})[.]?\", \"\")"))
        .contains("\"^()[0-9][0-9]+()%.?\"");
  }

  @Test
  void anUnsupportedConstantPatternFailsTheExportAtItsLine() {
    assertThatThrownBy(() -> export("\"a\".matches(\"\\\\p{IsGreek}+\")"))
        .isInstanceOf(ExportException.class)
        .hasMessageStartingWith("Main.java:2: [NotInTheGame] ")
        .hasMessageContaining("\\p{IsGreek} in the pattern \\p{IsGreek}+")
        .hasMessageContaining("general categories");
  }

  @Test
  void aLongTextDoesNotOverflowTheStack() {
    try (LuauScripts luau = new LuauScripts()) {
      assertThat(luau.run(export("\"ab\".repeat(20_000).matches(\"(a|b)*\")")))
          .containsExactly("true");
    }
  }

  /** The expression is on line 2. */
  private String export(String expression) {
    String source =
        "public class Main { public static void main(String[] args) {\nSystem.out.println(%s); } }";
    return JavaProgram.compile(folder, "Main", source.formatted(expression)).export().source();
  }
}
