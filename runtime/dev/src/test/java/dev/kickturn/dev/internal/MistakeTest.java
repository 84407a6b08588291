package dev.kickturn.dev.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      clips/a b.clip.yaml:3: unknown key: x | clips/a b.clip.yaml | 3  | unknown key: x
      a.fas: too long                       | a.fas               | 0  | too long
      C:\\src\\A.java:[12,5] [Tag] No.        | C:\\src\\A.java        | 12 | [Tag] No.
      /src/A.kt:7:14: error: [Tag] No.      | /src/A.kt           | 7  | [Tag] No.
      Some words: and more                  |                     | 0  | Some words: and more
      """)
  void theFileAndTheLineAreTakenFromEachCompilersText(
      String text, String file, int line, String message) {
    assertThat(Mistake.parse(text)).isEqualTo(new Mistake(file, line, message));
  }

  @Test
  void kotlinsAddressBecomesAPath() {
    Path file = Path.of("my plugin", "A.kt").toAbsolutePath();

    assertThat(Mistake.parse(file.toUri() + ":7:14 Unresolved"))
        .isEqualTo(new Mistake(file.toString(), 7, "Unresolved"));
  }
}
