package dev.kickturn.host.internal.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class CallLimitTest {
  @Test
  void itIsFiveSecondsUnlessAnotherWholeNumberIsGiven() {
    assertThat(CallLimit.of("")).isEqualTo(Duration.ofSeconds(5));
    assertThat(CallLimit.of(" 30")).isEqualTo(Duration.ofSeconds(30));
    assertThatThrownBy(() -> CallLimit.of("30s"))
        .hasMessageContainingAll("kickturn.callLimit", "30s");
    assertThatThrownBy(() -> CallLimit.of("0")).hasMessageContaining("from 1");
  }
}
