package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.processor.internal.diagnostics.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DocsTest {
  private static final Path DOCS = Path.of("../../docs");

  private static List<String> rows(String page, String pattern) throws IOException {
    return Pattern.compile(pattern, Pattern.MULTILINE)
        .matcher(Files.readString(DOCS.resolve(page)))
        .results()
        .map(row -> row.group(1))
        .toList();
  }

  @Test
  void diagnosticsPageHasEachTagOnceWithItsKindAndAFix() throws IOException {
    List<String> catalogue =
        Arrays.stream(Message.values())
            .map(it -> "`" + it.tag() + "` | " + it.kind().name().toLowerCase(Locale.ROOT))
            .distinct()
            .toList();

    assertThat(rows("diagnostics.md", "^\\| (`\\w+` \\| \\w+) \\| [^|]+ \\| [^|]+ \\|$"))
        .containsExactlyInAnyOrderElementsOf(catalogue);
  }

  @Test
  void javacPageHasEachOption() throws IOException {
    assertThat(rows("javac.md", "^\\| `(kickturn\\.[a-z.]+)` \\|"))
        .containsExactlyInAnyOrderElementsOf(new KickturnProcessor().getSupportedOptions());
  }
}
