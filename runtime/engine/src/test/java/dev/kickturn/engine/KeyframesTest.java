package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.atX;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KeyframesTest extends MixerBench {
  private final Keyframes.Builder keys = Keyframes.builder();

  KeyframesTest() {
    mixer.setRig(Rig.of(List.of(new Rig.Joint("Torso", "Arm"), new Rig.Joint("Torso", "Head"))));
  }

  @Test
  void r15AJointPassesOverKeyframesThatLeaveItOut() {
    key("Torso", "Arm", 2, 8);
    key("Torso", "Head", 1, 50);
    key("Torso", "Arm", 0, 0);
    playTo(0.5);

    assertClose(x(0), 2);
    assertClose(x(1), 50);
  }

  @Test
  void r16OnlyThePairOfPartNamesBinds() {
    key("Hips", "Head", 0, 1);
    key("Torso", "Head", 0, 2);
    key("Torso", "Neck", 0, 3);
    playTo(0);

    assertClose(x(1), 2);
    assertClose(x(0), 0);
  }

  @Test
  void aJointWithoutKeysIsLeftToLowerTracks() {
    hold(Priority.CORE, 1, 9);
    key("Torso", "Head", 0, 2);
    playTo(0);

    assertClose(x(0), 9);
  }

  @Test
  void aPlayingTrackFindsItsJointsInANewRig() {
    key("Torso", "Head", 0, 2);
    playTo(0);
    mixer.setRig(Rig.of(List.of(new Rig.Joint("Torso", "Head"))));

    assertBlendsTo(2);
  }

  @Test
  void theEarlierKeysEasingGovernsAndAnOvershootTurnsFurther() {
    keys.add("Torso", "Arm", 0, atX(0), Easing.ELASTIC_IN);
    keys.add(
        "Torso",
        "Arm",
        1,
        Transform.of(Rotation.about(Vector3.Y, 2), Vector3.X),
        Easing.STEP_START);
    playTo(0.25);

    assertClose(x(0), -0.005524);
    assertClose(mixer.pose().get(0).rotation().y(), Math.sin(-0.005524));
  }

  @Test
  void keysOfOppositeSignTakeTheShortWay() {
    keys.add("Torso", "Arm", 0, Transform.IDENTITY, Easing.LINEAR);
    keys.add(
        "Torso",
        "Arm",
        1,
        Transform.of(Rotation.about(Vector3.Y, 2 * Math.PI + 1), Vector3.ZERO),
        Easing.LINEAR);
    playTo(0.5);

    assertThat(mixer.pose().get(0).rotation().angleTo(Rotation.about(Vector3.Y, 0.5)))
        .isLessThan(1e-5);
  }

  /** Every curve of two halves is symmetric about the middle. */
  @ParameterizedTest
  @CsvSource({
    "SINE_IN_OUT, 0.146447",
    "CUBIC_IN_OUT, 0.0625",
    "BOUNCE_OUT_IN, 0.382813",
    "ELASTIC_IN_OUT, 0.011969",
    "STEP_MIDDLE, 0"
  })
  void theSecondHalfMirrorsTheFirst(Easing easing, double atAQuarter) {
    assertClose(easing.at(0.25), atAQuarter);
    assertClose(easing.at(0.75), 1 - atAQuarter);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.765625", "0.8, 0.94", "0.95, 0.984531"})
  void aBounceHasItsLaterArcs(double share, double progress) {
    assertClose(Easing.BOUNCE_OUT.at(share), progress);
  }

  @ParameterizedTest
  @EnumSource
  void everyEasingStartsAndEndsExactly(Easing easing) {
    assertThat(easing.at(0)).isZero();
    assertThat(easing.at(1)).isOne();
  }

  private void key(String parent, String child, double time, double x) {
    keys.add(parent, child, time, atX(x), Easing.LINEAR);
  }

  private void playTo(double seconds) {
    play(Asset.of("keys", keys.build()).withEnding(Ending.HOLD));
    mixer.step(seconds);
  }
}
