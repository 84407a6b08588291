package dev.kickturn.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class SineTest {
  @Test
  void itFollowsTheJdksOverFourTurnsEitherWay() {
    for (int step = -25_000; step <= 25_000; step++) {
      double radians = step / 1000.0;
      assertThat(Sine.of(radians)).isCloseTo(StrictMath.sin(radians), within(1e-14));
    }
  }

  @Test
  void aTinyAngleKeepsItsDigitsSinceSlerpDividesByIt() {
    assertThat(Sine.of(1e-8)).isCloseTo(1e-8, withinPercentage(1e-12));
  }
}
