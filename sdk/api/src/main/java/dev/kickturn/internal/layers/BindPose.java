package dev.kickturn.internal.layers;

import dev.kickturn.Quaternion;

/** The main joints at rest, for a body that faces +Z. */
public final class BindPose {
  private BindPose() {}

  /**
   * A joint's rotation in its parent's frame.
   *
   * @throws IllegalArgumentException unless it is a main joint
   */
  public static Quaternion local(int joint) {
    boolean left = MainJoints.partnerOf(joint) < joint;
    Quaternion rest = onTheRight(left ? MainJoints.partnerOf(joint) : joint, joint).normalised();
    return left ? new Quaternion(-rest.x(), -rest.y(), rest.z(), rest.w()) : rest;
  }

  /** A joint's rotation in the body's frame. */
  static Quaternion inBody(int joint) {
    Quaternion local = local(joint);
    return joint == MainJoints.HIPS ? local : inBody(MainJoints.parentOf(joint)).times(local);
  }

  private static Quaternion onTheRight(int joint, int asked) {
    return switch (joint) {
      case 7 -> new Quaternion(0.5, 0.5, 0.5, 0.5);
      case 8 -> new Quaternion(-0.0531, 0.0904, 0.9937, 0.0408);
      case 9 -> new Quaternion(0, 0, 0.0903, 0.9959);
      case 10 -> new Quaternion(0.0067, -0.0522, -0.5522, 0.8321);
      case 42 -> new Quaternion(0, 0, 0.1659, 0.9861);
      case 43 -> new Quaternion(0, 0, -0.1904, 0.9817);
      case 44 -> new Quaternion(0, 0, -0.1039, 0.9946);
      case 45 -> new Quaternion(0, 0, 0.2203, 0.9754);
      case 46 -> new Quaternion(-0.0980, 0.7556, -0.2008, 0.6158);
      case 47 -> new Quaternion(-0.0870, 0.3926, 0.1809, 0.8975);
      case 48 -> new Quaternion(0, 0, 0.2337, 0.9723);
      case 49 -> new Quaternion(-0.0207, 0.1877, 0.0430, 0.9811);
      case 101 -> new Quaternion(0, 0, 0.1136, 0.9935);
      case 102 -> new Quaternion(0, 0, -0.1961, 0.9806);
      case 103 -> new Quaternion(0, 0, -0.0096, 1);
      default ->
          throw new IllegalArgumentException("joint " + asked + " is not one of the main joints");
    };
  }
}
