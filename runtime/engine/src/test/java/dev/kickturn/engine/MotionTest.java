package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.QUARTER_ABOUT_Y;
import static dev.kickturn.engine.Poses.assertNear;
import static dev.kickturn.engine.Poses.atX;
import static dev.kickturn.engine.Poses.filled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class MotionTest {
  @ParameterizedTest
  @CsvSource({"-1, 0", "0, 0", "0.5, 0", "0.75, 0.5", "1, 1", "1.5, 1.25", "3, 2", "9, 2"})
  void holdsItsEndsAndRunsEvenlyBetweenFrames(double seconds, double frame) {
    assertThat(frameAt(counting(0.5, 1, 3), seconds)).isEqualTo(frame);
  }

  @Test
  void findsEachSpanOfALongMotion() {
    Motion motion = counting(IntStream.range(0, 100).mapToDouble(frame -> frame / 4.0).toArray());
    for (int frame = 0; frame < 99; frame++) {
      assertThat(frameAt(motion, frame / 4.0 + 0.125)).isEqualTo(frame + 0.5);
    }
  }

  @Test
  void equalTimesStepToTheLastOfThem() {
    Motion motion = counting(0, 1, 1, 1, 2);
    assertThat(frameAt(motion, 0.999)).isCloseTo(0.999, within(1e-6));
    assertThat(frameAt(motion, 1)).isEqualTo(3);
  }

  @Test
  void theFirstTimeGivesFrameZeroEvenWhenOthersShareIt() {
    assertThat(frameAt(counting(0, 0, 1), 0)).isZero();
  }

  @Test
  void aSpanOfAMicrosecondOrLessHoldsItsFirstFrame() {
    assertThat(frameAt(counting(0, 8e-7, 1), 4e-7)).isZero();
    assertThat(frameAt(counting(0, 2e-6, 1), 1e-6)).isCloseTo(0.5, within(1e-6));
  }

  @Test
  void oneFrameHoldsForGood() {
    Motion motion = Motion.builder().add(0, filled(1, atX(5))).build();
    assertThat(motion.duration()).isZero();
    assertThat(motion.sample(100, 0)).isEqualTo(atX(5));
  }

  @Test
  void theEndsComeAsStoredAndTheInsideIsNormalised() {
    Rotation half = new Rotation(0, 0, 0, 0.5);
    Pose pose = filled(1, Transform.of(half, Vector3.ZERO));
    Motion motion = Motion.builder().add(0, pose).add(1, pose).build();
    assertThat(motion.sample(0, 0).rotation()).isEqualTo(half);
    assertThat(motion.sample(1, 0).rotation()).isEqualTo(half);
    assertNear(motion.sample(0.5, 0).rotation(), 0, 0, 0, 1);
  }

  @Test
  void scaleAndPositionAreLinearAndRotationTurnsEvenly() {
    Transform end = new Transform(new Vector3(5, 9, -3), QUARTER_ABOUT_Y, new Vector3(4, 8, -12));
    Transform quarter =
        Motion.builder().add(0, new Pose(1)).add(2, filled(1, end)).build().sample(0.5, 0);
    assertNear(quarter.scale(), 2, 3, 0);
    assertNear(quarter.position(), 1, 2, -3);
    assertNear(quarter.rotation(), 0, Math.sin(Math.PI / 16), 0, Math.cos(Math.PI / 16));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 1})
  void samplingLeavesJointsThatTheMotionLacks(double seconds) {
    Pose out = filled(2, atX(7));
    counting(0, 1).sample(seconds, out, new Blender(1));
    assertThat(out.get(0).position().x()).isEqualTo(seconds);
    assertThat(out.get(1)).isEqualTo(atX(7));
  }

  @Test
  void changingAPoseAfterwardsDoesNotChangeTheMotion() {
    Pose pose = filled(1, atX(1));
    Motion motion = Motion.builder().add(0, pose).add(1, pose).build();
    motion.frame(0, pose);
    pose.set(0, atX(2));
    assertThat(motion.sample(0, 0)).isEqualTo(atX(1));
    assertThat(motion.sample(1, 0)).isEqualTo(atX(1));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, -1, Double.NaN, 1e300})
  void aTimeThatGoesBackOrIsNotFiniteIsRefused(double seconds) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> counting(1, seconds))
        .withMessageContainingAll("Frame 1", "not at " + seconds);
  }

  @Test
  void framesMustExistAndHaveTheSameJoints() {
    assertThatIllegalStateException().isThrownBy(Motion.builder()::build);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Motion.builder().add(0, new Pose(2)).add(1, new Pose(3)))
        .withMessage("Frame 1 has 3 joints, not 2");
  }

  /** One joint whose x is the number of the frame. */
  private static Motion counting(double... times) {
    Motion.Builder builder = Motion.builder();
    for (int frame = 0; frame < times.length; frame++) {
      builder.add(times[frame], filled(1, atX(frame)));
    }
    return builder.build();
  }

  private static double frameAt(Motion motion, double seconds) {
    return motion.sample(seconds, 0).position().x();
  }

  /** The angles lie on both sides of where sampling takes its shorter series. */
  @Test
  void aSteadyTurnIsSampledExactlyAtAnyRateAndSign() {
    for (int degrees = 1; degrees < 40; degrees++) {
      for (int extraTurn = 0; extraTurn <= 360; extraTurn += 360) {
        Pose turned =
            Poses.filled(
                1,
                Transform.of(
                    Rotation.about(Vector3.Z, Math.toRadians(degrees + extraTurn)), Vector3.ZERO));
        Rotation found =
            Motion.builder().add(0, new Pose(1)).add(1, turned).build().sample(0.3, 0).rotation();
        double half = Math.toRadians(0.3 * degrees) / 2;
        double sign = extraTurn == 0 ? 1 : -1;
        assertThat(Poses.numbers(found))
            .containsExactly(
                new double[] {0, 0, sign * Math.sin(half), sign * Math.cos(half)}, within(5e-7));
      }
    }
  }

  @Test
  void nearFramesThatLackUnitLengthAreStillNormalised() {
    Pose tooLong = Poses.filled(1, Transform.of(new Rotation(0, 0, 0, 1.005), Vector3.ZERO));
    Poses.assertNear(
        Motion.builder().add(0, tooLong).add(1, tooLong).build().sample(0.5, 0).rotation(),
        0,
        0,
        0,
        1);
  }
}
