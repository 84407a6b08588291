package dev.kickturn.internal.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Tricks;
import org.junit.jupiter.api.Test;

class KnownTricksTest {
  @Test
  void everyConstantOfTricksIsKnown() {
    assertThat(Tricks.class.getFields())
        .isNotEmpty()
        .allSatisfy(
            field ->
                assertThat(KnownTricks.contains((String) field.get(null)))
                    .as(field.getName())
                    .isTrue());
  }
}
