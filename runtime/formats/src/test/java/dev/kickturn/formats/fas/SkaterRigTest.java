package dev.kickturn.formats.fas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SkaterRigTest {
  private final Skeleton skeleton = SkaterRig.skeleton();

  @Test
  void theHipsSubtreeIsExactly7To374() {
    assertThat(skeleton.joints()).isEqualTo(395);
    assertThat(skeleton.subtree(7)).isEqualTo(JointSet.range(7, 375)).isEqualTo(SkaterRig.BODY);
  }

  @ParameterizedTest
  @CsvSource({
    "RightUpLeg, 8, 41",
    "RightShoulder, 46, 100",
    "Neck, 101, 274",
    "LeftShoulder, 275, 329",
    "LeftUpLeg, 341, 374",
    "Spine, 42, 340"
  })
  void eachLimbIsOneRunOfJoints(String name, int first, int last) {
    assertThat(SkaterRig.name(first)).isEqualTo(name);
    assertThat(skeleton.subtree(first)).isEqualTo(JointSet.range(first, last + 1));
  }

  @Test
  void theMainBonesAreThe24MainJointsLessReferencePlacementAndHips() {
    assertThat(SkaterRig.mainBones().stream()).hasSize(21).doesNotContain(0, 1, 7);
  }

  @Test
  void inTheBindPoseHeStandsUprightOnTheGround() {
    assertThat(place("Head").y()).isBetween(1.5, 1.8);
    assertThat(place("Head").x()).isCloseTo(0, within(1e-3));
    assertThat(place("LeftFoot").y()).isBetween(0.0, 0.15);
  }

  @ParameterizedTest
  @CsvSource({"LeftHand, RightHand", "LeftFoot, RightFoot"})
  void hisLeftIsAtPlusXAndMirrorsHisRight(String leftName, String rightName) {
    Vector3 left = place(leftName);
    assertThat(left.x()).isGreaterThan(0.05);
    assertThat(place(rightName).minus(new Vector3(-left.x(), left.y(), left.z())).length())
        .isLessThan(1e-3);
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "4, 3", "11, 10", "38, 37", "50, 49", "104, 103", "283, 278", "382, 381"})
  void aJointThatIsNotAMainOneHasItsPublishedParent(int joint, int parent) {
    assertThat(skeleton.joint(joint).parent()).isEqualTo(parent);
  }

  @Test
  void theToesMoveWithTheFootAndAPropWithTheHand() {
    assertThat(skeleton.world(skeleton.restPose(), 11).position()).isEqualTo(place("RightFoot"));
    assertThat(skeleton.world(skeleton.restPose(), 283).position()).isEqualTo(place("LeftHand"));
  }

  @ParameterizedTest
  @CsvSource({
    "7, 7",
    "8, 341",
    "31, 365",
    "33, 364",
    "49, 278",
    "103, 103",
    "376, 377",
    "394, 394"
  })
  void aJointHasItsPublishedMirrorPartner(int joint, int partner) {
    assertThat(SkaterRig.mirrorOf(joint)).isEqualTo(partner);
  }

  @Test
  void partnersAreMutualAndSoAreTheirParents() {
    for (int joint = 1; joint < 395; joint++) {
      int partner = SkaterRig.mirrorOf(joint);
      assertThat(SkaterRig.mirrorOf(partner)).isEqualTo(joint);
      assertThat(skeleton.joint(partner).parent())
          .isEqualTo(SkaterRig.mirrorOf(skeleton.joint(joint).parent()));
    }
  }

  private Vector3 place(String name) {
    return skeleton.world(skeleton.restPose(), skeleton.indexOf(name).orElseThrow()).position();
  }
}
