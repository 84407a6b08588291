package dev.kickturn.authoring.internal.importing.matching;

import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The skater's main joints from the hips on, each after its parent. */
public enum Bone {
  HIPS("Hips"),
  SPINE("Spine"),
  SPINE_1("Spine1"),
  SPINE_2("Spine2"),
  CHEST("Spine3"),
  NECK("Neck"),
  NECK_1("Neck1"),
  HEAD("Head"),
  LEFT_SHOULDER("LeftShoulder"),
  LEFT_ARM("LeftArm"),
  LEFT_FOREARM("LeftForeArm"),
  LEFT_HAND("LeftHand"),
  RIGHT_SHOULDER("RightShoulder"),
  RIGHT_ARM("RightArm"),
  RIGHT_FOREARM("RightForeArm"),
  RIGHT_HAND("RightHand"),
  LEFT_THIGH("LeftUpLeg"),
  LEFT_SHIN("LeftLeg"),
  LEFT_FOOT("LeftFoot"),
  RIGHT_THIGH("RightUpLeg"),
  RIGHT_SHIN("RightLeg"),
  RIGHT_FOOT("RightFoot");

  public static final List<Bone> ALL = List.of(values());
  public static final List<Limb> ARMS =
      List.of(
          new Limb(LEFT_ARM, LEFT_FOREARM, LEFT_HAND),
          new Limb(RIGHT_ARM, RIGHT_FOREARM, RIGHT_HAND));
  public static final List<Limb> LEGS =
      List.of(
          new Limb(LEFT_THIGH, LEFT_SHIN, LEFT_FOOT),
          new Limb(RIGHT_THIGH, RIGHT_SHIN, RIGHT_FOOT));
  public static final List<Limb> LIMBS =
      List.of(ARMS.get(0), ARMS.get(1), LEGS.get(0), LEGS.get(1));

  private static final Map<Integer, Bone> BY_INDEX =
      ALL.stream().collect(Collectors.toMap(Bone::index, bone -> bone));

  /** An arm or a leg: two bones, and the hand or foot. */
  public record Limb(Bone upper, Bone lower, Bone end) {
    public List<Bone> bones() {
      return List.of(upper, lower, end);
    }
  }

  private final String label;
  private final int index;

  Bone(String label) {
    this.label = label;
    index = SkaterRig.skeleton().indexOf(label).orElseThrow();
  }

  /** Its name in the game. */
  public String label() {
    return label;
  }

  /** Its place in a clip. */
  public int index() {
    return index;
  }

  /** Empty for the hips. */
  public Optional<Bone> parent() {
    return Optional.ofNullable(BY_INDEX.get(SkaterRig.skeleton().joint(index).parent()));
  }

  /** Where it is in the bind pose. */
  public Transform bound() {
    Skeleton skater = SkaterRig.skeleton();
    return skater.world(skater.restPose(), index);
  }
}
