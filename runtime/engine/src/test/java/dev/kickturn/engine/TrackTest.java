package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.QUARTER_ABOUT_Y;
import static dev.kickturn.engine.Poses.assertNear;
import static dev.kickturn.engine.Poses.atX;
import static dev.kickturn.engine.Poses.filled;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TrackTest {
  private static final Transform LIVE = atX(1);
  private static final Transform CLIP =
      new Transform(new Vector3(3, 3, 3), QUARTER_ABOUT_Y, new Vector3(5, 8, 0));

  private final Pose pose = filled(12, LIVE);
  private final Motion tenJoints = Motion.builder().add(0, filled(10, CLIP)).build();

  @ParameterizedTest
  @ValueSource(floats = {0, 0.25f, 1})
  void theWeightMovesTheBaseTowardsTheMotion(float weight) {
    new Track(tenJoints, Mask.of(JointSet.of(4))).apply(0, weight, pose);
    double halfAngle = weight * Math.PI / 4;
    assertNear(pose.get(4).rotation(), 0, Math.sin(halfAngle), 0, Math.cos(halfAngle));
    assertNear(pose.get(4).position(), 1 + 4 * weight, 8 * weight, 0);
    assertNear(pose.get(4).scale(), 1 + 2 * weight, 1 + 2 * weight, 1 + 2 * weight);
  }

  @Test
  void eachPartOfTheMaskWritesOnlyItsOwnJoints() {
    Mask mask = new Mask(JointSet.of(0, 2, 3, 9), JointSet.range(3, 6), JointSet.NONE);
    new Track(tenJoints, mask).apply(0, 1, pose);
    assertThat(changed(Transform::rotation)).containsExactly(0, 2, 3, 9);
    assertThat(changed(Transform::position)).containsExactly(3, 4, 5);
    assertThat(changed(Transform::scale)).isEmpty();
  }

  @Test
  void maskedJointsThatTheMotionLacksKeepTheBase() {
    new Track(tenJoints, Mask.of(JointSet.range(7, 375))).apply(0, 1, pose);
    assertThat(changed(transform -> transform)).containsExactly(7, 8, 9);
  }

  @Test
  void eachApplySamplesAfresh() {
    Motion slide = Motion.builder().add(0, filled(1, atX(0))).add(1, filled(1, atX(8))).build();
    Track track = new Track(slide, Mask.of(JointSet.of(0)));
    track.apply(0.75, 1, pose);
    track.apply(0.25, 0.5f, pose);
    assertNear(pose.get(0).position(), (6 + 2) / 2.0, 0, 0);
  }

  @Test
  void jointSetsAreValues() {
    JointSet set = JointSet.range(2, 6).without(JointSet.of(3, 9));
    assertThat(set.stream()).containsExactly(2, 4, 5);
    assertThat(set).isEqualTo(JointSet.of(5, 4, 2)).hasSameHashCodeAs(JointSet.of(5, 4, 2));
    assertThat(set.filter(joint -> joint > 5)).isEqualTo(JointSet.NONE);
  }

  private IntStream changed(Function<Transform, Object> part) {
    return IntStream.range(0, pose.joints())
        .filter(joint -> !part.apply(pose.get(joint)).equals(part.apply(LIVE)));
  }
}
