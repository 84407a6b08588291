package dev.kickturn;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class OutcomeTest {
  @Test
  void successHasNoReason() {
    assertThat(Outcome.done().ok()).isTrue();
    assertThat(Outcome.done().why()).isEmpty();
    assertThat(Outcome.done()).isNotEqualTo(Outcome.refused(""));
  }

  @Test
  void aRefusalIsAValueWithItsReason() {
    Outcome busy = Outcome.refused("busy");
    assertThat(busy.ok()).isFalse();
    assertThat(busy.why()).isEqualTo("busy");
    assertThat(busy).isEqualTo(Outcome.refused("busy")).isNotEqualTo(Outcome.refused("full"));
  }
}
