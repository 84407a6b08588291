package dev.kickturn.authoring.internal.importing.retargeting;

import static dev.kickturn.authoring.internal.importing.take.Directions.swing;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * Poses the skater like a take. He is first bent into the take's rest pose, so a T-pose and an
 * A-pose come to the same. Each bone then turns in the world as its joint has turned from rest, and
 * the long bones of the limbs are aimed exactly along their joints' own.
 */
public final class Retargeter {
  private final WorldPose bound = WorldPose.bound();
  private final WorldPose rest;

  /** For each long bone, the joint at its far end. */
  private final Map<Bone, Bone> tips = new EnumMap<>(Bone.class);

  /** The turn in the world that takes a bone from the bind pose to the take's rest pose. */
  private final Map<Bone, Rotation> bends = new EnumMap<>(Bone.class);

  public Retargeter(WorldPose rest) {
    this.rest = rest;
    for (Bone.Limb limb : Bone.LIMBS) {
      tips.put(limb.upper(), limb.lower());
      tips.put(limb.lower(), limb.end());
      Rotation upper = aimed(limb.upper(), Rotation.IDENTITY, rest);
      Rotation lower = aimed(limb.lower(), upper, rest);
      bends.put(limb.upper(), upper);
      bends.put(limb.lower(), lower);
      bends.put(limb.end(), Bone.ARMS.contains(limb) ? handBend(limb, lower) : footBend(limb));
    }
  }

  /** The skater with his hips at the origin. A bone that was not matched rides on its parent. */
  public WorldPose pose(WorldPose frame) {
    Map<Bone, Rotation> turns = new EnumMap<>(Bone.class);
    Map<Bone, Transform> joints = new EnumMap<>(Bone.class);
    for (Bone bone : Bone.ALL) {
      Bone parent = bone.parent().orElse(null);
      Rotation turn = Rotation.IDENTITY;
      Vector3 position = Vector3.ZERO;
      if (parent != null) {
        turn = Objects.requireNonNull(turns.get(parent));
        position =
            Objects.requireNonNull(joints.get(parent))
                .position()
                .plus(turn.apply(bound.line(parent, bone)));
      }
      if (frame.has(bone)) {
        Rotation fromRest = frame.rotation(bone).times(rest.rotation(bone).inverse());
        turn = aimed(bone, fromRest.times(bends.getOrDefault(bone, Rotation.IDENTITY)), frame);
      }
      turns.put(bone, turn);
      joints.put(bone, Transform.of(turn.times(bound.rotation(bone)).normalised(), position));
    }
    return new WorldPose(joints);
  }

  private Rotation aimed(Bone bone, Rotation turn, WorldPose like) {
    Bone tip = tips.get(bone);
    return tip == null
        ? turn
        : swing(turn.apply(bound.line(bone, tip)), like.line(bone, tip)).times(turn);
  }

  /** At rest a hand is in line with its forearm, which the skater's is not. */
  private Rotation handBend(Bone.Limb arm, Rotation forearm) {
    Vector3 hand = forearm.times(bound.rotation(arm.end())).apply(Vector3.X);
    return swing(hand, rest.line(arm.lower(), arm.end())).times(forearm);
  }

  /**
   * At rest a foot is level from heel to toe, but rolls with a leg that is spread, as CMU's are.
   */
  private Rotation footBend(Bone.Limb leg) {
    return swing(
        Directions.across(bound.line(leg.upper(), leg.end()), Vector3.Z),
        Directions.across(rest.line(leg.upper(), leg.end()), Vector3.Z));
  }
}
