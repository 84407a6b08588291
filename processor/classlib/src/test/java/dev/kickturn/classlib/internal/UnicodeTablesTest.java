package dev.kickturn.classlib.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;

class UnicodeTablesTest {
  @Test
  @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "Later JDKs have later Unicode")
  void theRuntimesTablesAreThoseOfJdk17() throws IOException {
    assertThat(Files.readAllLines(UnicodeTables.FILE))
        .isEqualTo(UnicodeTables.text().lines().toList());
  }
}
