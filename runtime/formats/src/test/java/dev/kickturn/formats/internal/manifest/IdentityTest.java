package dev.kickturn.formats.internal.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class IdentityTest {
  @ParameterizedTest
  @CsvSource({
    "1.2.3, 1.2.3",
    "1.2-SNAPSHOT, 1.2.0",
    "v2, 2.0.0",
    "1.2.3.4, 1.2.3",
    "2024.01.05, 2024.1.5",
    "latest, latest"
  })
  void aMavenVersionBecomesThreeNumbers(String maven, String expected) {
    assertThat(Identity.toVersion(maven)).isEqualTo(expected);
  }

  @Test
  void eachForbiddenCharacterBecomesOneUnderscore() {
    assertThat(Identity.toName("my-trick.pack_2é🛹")).isEqualTo("my_trick_pack_2__");
  }

  @Test
  void theLongestIdAndDescriptionPass() {
    Identity identity = new Identity("Me", "n".repeat(61), "1.0.0", "🛹".repeat(250), "");
    assertThat(identity.faults()).isEmpty();
    assertThat(identity.id()).startsWith("Me-n").hasSize(64);
  }

  @Test
  void everyBrokenRuleIsListed() {
    assertThat(new Identity("", "-".repeat(64), "1.0.0-SNAPSHOT", "d".repeat(251), "").faults())
        .satisfiesExactly(
            fault -> assertThat(fault).contains("owner \"\""),
            fault -> assertThat(fault).contains("name \"---"),
            fault -> assertThat(fault).contains("65 characters", "64"),
            fault -> assertThat(fault).contains("\"1.0.0-SNAPSHOT\"", "three numbers"),
            fault -> assertThat(fault).contains("251 characters", "250"));
  }
}
