package dev.kickturn.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

/** Small poses, and comparisons that allow for float rounding. */
final class Poses {
  static final double ROOT_HALF = Math.sqrt(0.5);
  static final Rotation QUARTER_ABOUT_Y = new Rotation(0, ROOT_HALF, 0, ROOT_HALF);
  static final Rotation QUARTER_ABOUT_Z = new Rotation(0, 0, ROOT_HALF, ROOT_HALF);

  private Poses() {}

  static Pose filled(int joints, Transform transform) {
    Pose pose = new Pose(joints);
    for (int joint = 0; joint < joints; joint++) {
      pose.set(joint, transform);
    }
    return pose;
  }

  static Transform atX(double x) {
    return Transform.of(Rotation.IDENTITY, new Vector3(x, 0, 0));
  }

  static double[] numbers(Rotation rotation) {
    return new double[] {rotation.x(), rotation.y(), rotation.z(), rotation.w()};
  }

  static void assertNear(Rotation actual, double... expected) {
    assertThat(numbers(actual)).containsExactly(expected, within(1e-4));
  }

  static void assertNear(Vector3 actual, double... expected) {
    assertThat(new double[] {actual.x(), actual.y(), actual.z()})
        .containsExactly(expected, within(1e-6));
  }
}
