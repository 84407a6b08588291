package dev.kickturn.authoring.internal.importing.retargeting;

import static dev.kickturn.authoring.internal.importing.take.Directions.swing;
import static java.util.Objects.requireNonNull;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Poses the skater like a take. He is first bent into the take's rest pose, so a T-pose and an
 * A-pose come to the same. Each bone then turns in the world as its joint has turned from rest, and
 * the long bones of the limbs are aimed exactly along their joints' own.
 */
public final class Retargeter {
  private static final double WIDEST_FLAT_STANCE = Math.toRadians(13);

  /** What the lines of the back and the shoulders may differ by, as two rigs' anatomy does. */
  private static final double ANATOMY = Math.toRadians(8);

  private static final int ROUNDS = 6;
  private static final List<Bone> BACK =
      List.of(
          Bone.SPINE,
          Bone.SPINE_1,
          Bone.SPINE_2,
          Bone.CHEST,
          Bone.LEFT_SHOULDER,
          Bone.RIGHT_SHOULDER);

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
    for (Bone bone : Bone.ALL) {
      Rotation turn = bone.parent().map(turns::get).orElse(Rotation.IDENTITY);
      if (frame.has(bone)) {
        Rotation fromRest = frame.rotation(bone).times(rest.rotation(bone).inverse());
        turn = aimed(bone, fromRest.times(bends.getOrDefault(bone, Rotation.IDENTITY)), frame);
      }
      turns.put(bone, turn);
    }
    if (BACK.stream().anyMatch(frame::has)
        && Bone.LIMBS.stream().map(Bone.Limb::upper).allMatch(frame::has)) {
      for (int round = 0; round < ROUNDS; round++) {
        keepNear(
            frame,
            WorldPose::shoulderLine,
            BACK.subList(BACK.indexOf(Bone.CHEST), BACK.size()),
            turns);
        keepNear(frame, WorldPose::backLine, BACK, turns);
      }
    }
    return placed(turns);
  }

  /** A back of other proportions, or one that stretches, ends elsewhere after the same turns. */
  private void keepNear(
      WorldPose frame,
      Function<WorldPose, Vector3> line,
      List<Bone> bones,
      Map<Bone, Rotation> turns) {
    Rotation miss = swing(line.apply(placed(turns)), line.apply(frame));
    double angle = miss.angleTo(Rotation.IDENTITY);
    if (angle > ANATOMY) {
      Rotation back = Rotation.IDENTITY.towards(miss, 1 - ANATOMY / angle);
      bones.forEach(bone -> turns.merge(bone, back, (own, more) -> more.times(own)));
    }
  }

  private WorldPose placed(Map<Bone, Rotation> turns) {
    Map<Bone, Transform> joints = new EnumMap<>(Bone.class);
    turns.forEach(
        (bone, turn) -> {
          Vector3 position =
              bone.parent()
                  .map(
                      parent ->
                          requireNonNull(joints.get(parent))
                              .position()
                              .plus(
                                  requireNonNull(turns.get(parent))
                                      .apply(bound.line(parent, bone))))
                  .orElse(Vector3.ZERO);
          joints.put(bone, Transform.of(turn.times(bound.rotation(bone)).normalised(), position));
        });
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
   * At rest a foot stands flat, unless its leg is spread so far that it rolls with that, as CMU's
   * do.
   */
  private Rotation footBend(Bone.Limb leg) {
    Vector3 down = Vector3.Y.times(-1);
    Rotation spread = swing(down, Directions.across(rest.line(leg.upper(), leg.end()), Vector3.Z));
    return spread.angleTo(Rotation.IDENTITY) > WIDEST_FLAT_STANCE ? spread : Rotation.IDENTITY;
  }
}
