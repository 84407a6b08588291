package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class UnicodeTablesTest {
  @Test
  void theRuntimesTablesAreThoseOfJdk17() throws IOException {
    assertThat(Files.readAllLines(UnicodeTables.FILE))
        .isEqualTo(UnicodeTables.text().lines().toList());
  }
}
