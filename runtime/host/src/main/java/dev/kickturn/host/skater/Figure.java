package dev.kickturn.host.skater;

import dev.kickturn.SkaterState;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.Mirror;

/**
 * The simulated skater's own animation: a rider who sways, tucks in the air and falls over in a
 * bail. It stands in for the game's, which is not public, and uses {@link StrictMath} so that a
 * trace is the same on every machine.
 */
final class Figure {
  private static final double MOUNT_ABOVE_GROUND = 0.087;
  private static final double LEG_LENGTH = 0.847;
  private static final double RIDING_CROUCH = Math.toRadians(14);
  private static final double TUCK = Math.toRadians(32);
  private static final double LEG_SPREAD = Math.toRadians(6);

  /** The placement joint as seen from the board that he rides. */
  private static final Transform ON_BOARD = Transform.IDENTITY.relativeTo(SkaterRig.RIDDEN_BOARD);

  private static final Rotation RIGHT_FOOT_FORWARD = Rotation.about(Vector3.Y, Math.PI / 2);
  private static final Skeleton SKELETON = SkaterRig.skeleton();
  private static final Side RIGHT = Side.of("Right", 1);
  private static final Side LEFT = Side.of("Left", -1);
  private static final int HEAD = index("Head");

  private final Pose pose = SKELETON.restPose();
  private Transform board = Transform.IDENTITY;

  private record Side(int thigh, int knee, int foot, int arm, int sign) {
    static Side of(String name, int sign) {
      return new Side(
          index(name + "UpLeg"),
          index(name + "Leg"),
          index(name + "Foot"),
          index(name + "Arm"),
          sign);
    }
  }

  Figure() {
    arrange(0, SkaterState.RIDING, 0, Vector3.ZERO, 0, false);
  }

  Pose pose() {
    return pose;
  }

  Transform board() {
    return board;
  }

  /**
   * Poses him for one moment.
   *
   * @param progress from 0 to 1 through the state
   * @param place where the wheels would touch the ground
   * @param heading radians to the left of +Z
   * @param leftLeads whether his left foot is in front
   */
  void arrange(
      double seconds,
      SkaterState state,
      double progress,
      Vector3 place,
      double heading,
      boolean leftLeads) {
    double arch = StrictMath.sin(Math.PI * progress);
    double tuck = state == SkaterState.AIR ? arch : 0;
    double fall = state == SkaterState.WIPEOUT ? Math.min(1, 2 * arch) : 0;
    double sway = StrictMath.sin(seconds * 2.2);
    double crouch = RIDING_CROUCH + TUCK * tuck + 0.02 * sway;

    Vector3 mount = place.plus(new Vector3(0, MOUNT_ABOVE_GROUND, 0));
    board = Transform.of(Rotation.about(Vector3.Y, heading), mount);
    pose.set(SkaterRig.PLACEMENT, board.compose(ON_BOARD));
    arrangeHips(crouch, fall, sway);
    arrangeSide(RIGHT, crouch, tuck + fall);
    arrangeSide(LEFT, crouch, tuck + fall);
    turn(HEAD, Rotation.about(Vector3.X, -0.9 * (1 - fall)));
    if (leftLeads) {
      Mirror.swap(pose, LayerContent.MAIN_JOINTS);
    }
  }

  private void arrangeHips(double crouch, double fall, double sway) {
    Rotation topple = Rotation.about(Vector3.X, 0.03 * sway - 1.4 * fall);
    double drop = LEG_LENGTH * (1 - StrictMath.cos(crouch)) + 0.75 * fall;
    pose.set(
        SkaterRig.HIPS,
        Transform.of(
            topple.times(RIGHT_FOOT_FORWARD).times(SkaterRig.LIVE_HIPS.rotation()),
            SkaterRig.LIVE_HIPS.position().plus(new Vector3(0, -drop, -0.9 * fall))));
  }

  private void arrangeSide(Side side, double crouch, double armLift) {
    Rotation spread = Rotation.about(Vector3.Y, LEG_SPREAD * side.sign());
    turn(side.thigh(), spread.times(Rotation.about(Vector3.Z, -crouch)));
    turn(side.knee(), Rotation.about(Vector3.Z, 2 * crouch));
    turn(side.foot(), Rotation.about(Vector3.Z, -crouch));
    turn(side.arm(), Rotation.about(Vector3.Y, (0.2 - 0.8 * armLift) * side.sign()));
  }

  /** Turns a joint away from its rest, in its own frame. */
  private void turn(int joint, Rotation turn) {
    Transform rest = SKELETON.joint(joint).rest();
    pose.set(joint, Transform.of(rest.rotation().times(turn), rest.position()));
  }

  private static int index(String name) {
    return SKELETON.indexOf(name).orElseThrow();
  }
}
