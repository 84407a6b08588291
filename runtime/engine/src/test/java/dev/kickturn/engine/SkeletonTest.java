package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.QUARTER_ABOUT_Z;
import static dev.kickturn.engine.Poses.assertNear;
import static dev.kickturn.engine.Poses.atX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.engine.Skeleton.Joint;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SkeletonTest {
  private final Skeleton arm =
      new Skeleton(
          List.of(
              new Joint("shoulder", Skeleton.NO_PARENT, Transform.of(QUARTER_ABOUT_Z, Vector3.Z)),
              new Joint("elbow", 0, Transform.of(QUARTER_ABOUT_Z, new Vector3(2, 0, 0))),
              new Joint("pad", 0, Transform.IDENTITY),
              new Joint("hand", 1, atX(3))));

  @Test
  void aJointsPlaceInTheWorldComesFromAllItsAncestors() {
    Pose pose = arm.restPose();
    assertNear(arm.world(pose, 3).position(), -3, 2, 1);
    pose.set(1, atX(2));
    assertNear(arm.world(pose, 3).position(), 0, 5, 1);
  }

  @Test
  void aSubtreeLeavesOutSiblingsNumberedInsideIt() {
    assertThat(arm.subtree(1).stream()).containsExactly(1, 3);
  }

  @Test
  void jointsAreFoundByName() {
    assertThat(arm.indexOf("hand")).hasValue(3);
    assertThat(arm.indexOf("foot")).isEmpty();
  }

  @Test
  void aParentMustComeBeforeItsChild() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Skeleton(List.of(new Joint("loop", 0, Transform.IDENTITY))))
        .withMessageContaining("joint 0 (loop)");
  }
}
