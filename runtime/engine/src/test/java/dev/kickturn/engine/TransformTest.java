package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.QUARTER_ABOUT_Y;
import static dev.kickturn.engine.Poses.QUARTER_ABOUT_Z;
import static dev.kickturn.engine.Poses.ROOT_HALF;
import static dev.kickturn.engine.Poses.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

final class TransformTest {
  private static final Transform PARENT =
      new Transform(new Vector3(1, 2, 3), QUARTER_ABOUT_Y, new Vector3(10, 0, 0));
  private static final Transform CHILD = Transform.of(QUARTER_ABOUT_Z, new Vector3(1, 1, 0));

  @Test
  void turnsAreRightHanded() {
    Rotation turn = Rotation.about(new Vector3(0, 0, 5), Math.PI / 2);
    assertNear(turn, 0, 0, ROOT_HALF, ROOT_HALF);
    assertNear(turn.apply(Vector3.X), 0, 1, 0);
  }

  @Test
  void anAxisOfNoLengthIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Rotation.about(Vector3.ZERO, 1));
  }

  @Test
  void theProductIsHamiltons() {
    // (4 + i + 2j + 3k)(8 + 5i + 6j + 7k), multiplied out on paper.
    assertNear(new Rotation(1, 2, 3, 4).times(new Rotation(5, 6, 7, 8)), 24, 48, 48, -6);
  }

  @Test
  void theAngleBetweenRotationsIgnoresSignAndLength() {
    assertThat(Rotation.IDENTITY.angleTo(new Rotation(0, -3, 0, -3)))
        .isCloseTo(Math.PI / 2, within(1e-9));
  }

  @Test
  void aChildIsScaledByTheMeanThenTurnedThenMoved() {
    Transform world = PARENT.compose(CHILD);
    assertNear(world.position(), 10, 2, -2);
    assertNear(world.rotation(), 0.5, 0.5, 0.5, 0.5);
  }

  @Test
  void relativeToUndoesCompose() {
    Transform child = PARENT.compose(CHILD).relativeTo(PARENT);
    assertNear(child.scale(), 1, 1, 1);
    assertNear(child.rotation(), 0, 0, ROOT_HALF, ROOT_HALF);
    assertNear(child.position(), 1, 1, 0);
  }

  @Test
  void towardsKeepsTheScale() {
    Transform halfway = PARENT.towards(Transform.IDENTITY, 0.5);
    assertNear(halfway.scale(), 1, 2, 3);
    assertNear(halfway.rotation(), 0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8));
    assertNear(halfway.position(), 5, 0, 0);
  }

  @Test
  void aRotationIsFoundAgainFromWhereItTakesTheAxes() {
    for (Vector3 axis : List.of(Vector3.X, Vector3.Y, Vector3.Z, new Vector3(1, -2, 3))) {
      for (double angle : new double[] {0, 1, Math.PI, 4}) {
        Rotation turn = Rotation.about(axis, angle);
        Rotation found =
            Rotation.ofAxes(turn.apply(Vector3.X), turn.apply(Vector3.Y), turn.apply(Vector3.Z));
        assertThat(found.angleTo(turn)).isLessThan(1e-6);
      }
    }
  }
}
