package dev.kickturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OptionsTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.1, 4})
  void bothEndsOfTheSpeedRangeAreLegal(double speed) {
    assertThat(PlayOptions.DEFAULT.withSpeed(speed).speed()).isEqualTo(speed);
    assertThat(ReplaceOptions.DEFAULT.withSpeed(speed).speed()).isEqualTo(speed);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.099, 4.001, Double.NaN})
  void aSpeedOutOfRangeThrowsAtOnce(double speed) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayOptions.DEFAULT.withSpeed(speed))
        .withMessageContainingAll("speed", "not " + speed);
    assertThatIllegalArgumentException().isThrownBy(() -> ReplaceOptions.DEFAULT.withSpeed(speed));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 2})
  void bothEndsOfTheBlendRangeAreLegal(double blend) {
    assertThat(PlayOptions.DEFAULT.withBlend(blend).blend()).isEqualTo(blend);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.001, 2.001, Double.NaN})
  void aBlendOutOfRangeThrowsAtOnce(double blend) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayOptions.DEFAULT.withBlend(blend))
        .withMessageContainingAll("blend", "not " + blend);
  }

  @Test
  void aNullPopThrowsAtOnce() {
    assertThatNullPointerException().isThrownBy(() -> ReplaceOptions.DEFAULT.withPop(null));
  }
}
