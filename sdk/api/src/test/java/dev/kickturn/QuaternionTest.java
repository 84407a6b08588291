package dev.kickturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class QuaternionTest {
  private static final Vector LEFT = new Vector(1, 0, 0);
  private static final Vector UP = new Vector(0, 1, 0);
  private static final Vector AHEAD = new Vector(0, 0, 1);

  @Test
  void yawTurnsLeftPitchTipsForwardsAndRollLeansRight() {
    assertNear(Quaternion.yaw(90).apply(AHEAD), LEFT);
    assertNear(Quaternion.pitch(90).apply(UP), AHEAD);
    assertNear(Quaternion.roll(90).apply(UP), new Vector(-1, 0, 0));
  }

  @Test
  void aProductAndTheGamesAnglesApplyTheirLastTurnFirst() {
    assertNear(Quaternion.yaw(90).times(Quaternion.pitch(90)).apply(UP), LEFT);
    assertNear(Quaternion.ofAngles(new Vector(90, 0, 90)).apply(LEFT), AHEAD);
    assertNear(Quaternion.yaw(90).inverse().apply(LEFT), AHEAD);
  }

  @Test
  void towardsTakesTheShortWayAtAnEvenPace() {
    Quaternion quarter = Quaternion.IDENTITY.towards(Quaternion.yaw(240), 0.25);

    assertNear(quarter.apply(AHEAD), new Vector(-0.5, 0, Math.sqrt(0.75)));
    assertThat(quarter.degreesTo(Quaternion.IDENTITY)).isCloseTo(30, within(1e-9));
  }

  @Test
  void betweenAlsoFindsATurnToTheOppositeDirection() {
    assertNear(
        Quaternion.between(UP.times(3), new Vector(3, 0, 4)).apply(UP), new Vector(0.6, 0, 0.8));
    assertNear(Quaternion.between(UP, UP.times(-2)).apply(UP), new Vector(0, -1, 0));
  }

  @Test
  void vectorsHaveTheUsualArithmetic() {
    assertNear(LEFT.cross(UP), AHEAD);
    assertNear(LEFT.towards(UP, 0.25), new Vector(0.75, 0.25, 0));
    assertThat(new Vector(1, 2, 3).dot(new Vector(4, 5, 6))).isEqualTo(32);
    assertThat(new Vector(0, 0, 0).normalised().length()).isZero();
  }

  private static void assertNear(Vector actual, Vector expected) {
    assertThat(new double[] {actual.x(), actual.y(), actual.z()})
        .containsExactly(new double[] {expected.x(), expected.y(), expected.z()}, within(1e-12));
  }
}
