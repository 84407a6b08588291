package dev.kickturn.internal.layers;

/** How the 22 joints of a layer hang together, by their numbers. */
public final class MainJoints {
  static final int HIPS = 7;
  private static final int SPINE = 42;
  private static final int CHEST = 45;
  private static final int NECK = 101;
  private static final int RIGHT_LEG = 8;
  private static final int LEFT_LEG = 341;
  private static final int RIGHT_ARM = 46;
  private static final int LEFT_ARM = 275;

  private MainJoints() {}

  /** The same joint on the other side, or itself. */
  public static int partnerOf(int joint) {
    if (joint >= LEFT_ARM) {
      return joint >= LEFT_LEG ? joint - LEFT_LEG + RIGHT_LEG : joint - LEFT_ARM + RIGHT_ARM;
    }
    if (joint >= RIGHT_ARM) {
      return joint >= NECK ? joint : joint - RIGHT_ARM + LEFT_ARM;
    }
    return joint == HIPS || joint >= SPINE ? joint : joint - RIGHT_LEG + LEFT_LEG;
  }

  /** Of any but the hips. */
  public static int parentOf(int joint) {
    return switch (joint) {
      case LEFT_LEG, SPINE -> HIPS;
      case LEFT_ARM, NECK -> CHEST;
      default -> joint - 1;
    };
  }

  static boolean isAtOrBelow(int joint, int root) {
    int above = joint;
    while (above > root) {
      above = parentOf(above);
    }
    return above == root;
  }
}
