package dev.kickturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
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

  @Test
  void onlyARefusalIsPassedOn() {
    List<String> heard = new ArrayList<>();

    Outcome.done().ifRefused(heard::add);
    Outcome.refused("busy").ifRefused(heard::add);
    Result.of(1).ifRefused(heard::add);
    Result.refused("full").ifRefused(heard::add);

    assertThat(heard).containsExactly("busy", "full");
  }
}
