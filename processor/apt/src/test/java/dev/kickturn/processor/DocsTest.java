package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.processor.internal.diagnostics.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DocsTest extends ProjectTest {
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
  void theMistypedClipGivesTheMessageThatThePageShows() throws IOException {
    String message = rows("diagnostics.md", "^Stylish.java:4: error: (.*)$").get(0);
    String annotation = rows("diagnostics.md", "^(@ReplacesTrick.*kikflip.*)$").get(0);
    project.clip("kickflip.fas").option("clips.label", "src/main/clips");

    compile(annotation + " class Main {}").onlyError("UnknownClip").says(message);
  }

  @Test
  void theSuppressedExampleCompilesWithoutAWord() throws IOException {
    String example = rows("diagnostics.md", "(?s)^```java\\n(.*?)^```").get(0);

    project.clip("darkslide.fas").source("Experiments", example).compile().clean();
  }

  @Test
  void theOptionsOfTheJavacCommandBuildAPlugin() throws IOException {
    String command = rows("javac.md", "^ +(-Akickturn.*) \\\\$").get(0);
    project.withoutOptions().clip("wave.fas").withHandler();
    for (String option :
        command.replace("=clips", "=" + dir.resolve("clips")).split(" (?=-A)", -1)) {
      String[] parts = option.substring("-Akickturn.".length()).split("=", 2);
      project.option(parts[0], parts[1]);
    }

    Manifest manifest = project.compile().clean().manifest();

    assertThat(manifest.identity().id()).isEqualTo("example-stylish");
    assertThat(manifest.clips()).hasSize(1);
  }

  @Test
  void javacPageHasEachOption() throws IOException {
    assertThat(rows("javac.md", "^\\| `(kickturn\\.[a-z.]+)` \\|"))
        .containsExactlyInAnyOrderElementsOf(new KickturnProcessor().getSupportedOptions());
  }
}
