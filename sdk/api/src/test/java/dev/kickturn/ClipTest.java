package dev.kickturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.kickturn.internal.FileClip;
import org.junit.jupiter.api.Test;

final class ClipTest {
  private final PackagedClip wave = new FileClip("clips/wave.fas", 1.5, 90, 8, 0, -1, false);

  @Test
  void clipsOfOneNameAreEqualHoweverTheyWereMade() {
    Clip named = Clip.named("clips/wave.fas");
    assertThat(named).isEqualTo(wave).hasSameHashCodeAs(wave);
    assertThat(wave).isEqualTo(named).isNotEqualTo(Clip.named("clips/Wave.fas"));
  }

  @Test
  void aMarkAtZeroIsSetAndMinusOneIsNot() {
    assertThat(wave.takeoff()).hasValue(0);
    assertThat(wave.landing()).isEmpty();
  }

  /** To the game, a replacement by no name means taking the replacement away. */
  @Test
  void aClipMustHaveAName() {
    assertThatNullPointerException().isThrownBy(() -> Clip.named(null));
  }
}
