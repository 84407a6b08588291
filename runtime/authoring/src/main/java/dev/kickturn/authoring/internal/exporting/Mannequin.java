package dev.kickturn.authoring.internal.exporting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A body and a board of boxes, each of which follows one joint. They are in the bind pose. */
final class Mannequin {
  /** The board follows the joint with this number. */
  static final int BOARD = SkaterRig.JOINTS;

  /** In the bind pose it lies across under his feet. */
  static final Transform BOUND_BOARD =
      Transform.of(SkaterRig.RIDDEN_BOARD.rotation(), new Vector3(0, -0.014, 0));

  /** Three for each triangle. */
  final List<Vector3> corners = new ArrayList<>();

  final List<Integer> joints = new ArrayList<>();

  Mannequin() {
    bone(Bone.HIPS, -0.07, 0.1, 0.2, 0.3);
    bone(Bone.SPINE, 0, 0.07, 0.18, 0.26);
    bone(Bone.SPINE_1, 0, 0.1, 0.18, 0.27);
    bone(Bone.SPINE_2, 0, 0.19, 0.2, 0.29);
    bone(Bone.CHEST, 0, 0.15, 0.2, 0.32);
    bone(Bone.NECK, 0, 0.13, 0.09, 0.09);
    bone(Bone.HEAD, -0.04, 0.18, 0.2, 0.16);
    upright(Bone.HEAD, new Vector3(0, 0.04, 0.11), new Vector3(0.03, 0.04, 0.04));
    for (Bone.Limb arm : Bone.ARMS) {
      bone(arm.upper(), -0.03, 0.29, 0.09, 0.09);
      bone(arm.lower(), 0, 0.27, 0.07, 0.07);
      bone(arm.end(), 0, 0.15, 0.08, 0.03);
    }
    for (Bone.Limb leg : Bone.LEGS) {
      bone(leg.upper(), 0, 0.41, 0.14, 0.14);
      bone(leg.lower(), 0, 0.43, 0.1, 0.1);
      upright(leg.end(), new Vector3(0, -0.05, 0.06), new Vector3(0.09, 0.08, 0.26));
    }
    box(BOARD, BOUND_BOARD, new Vector3(0, 0.006, 0), new Vector3(0.21, 0.016, 0.8));
    box(
        BOARD,
        BOUND_BOARD,
        new Vector3(0, 0.02, 0.35),
        new Vector3(0.06, 0.012, 0.04)); // Marks the nose.
    for (double along : new double[] {-0.18, 0.18}) {
      box(BOARD, BOUND_BOARD, new Vector3(0, -0.058, along), new Vector3(0.2, 0.058, 0.058));
    }
  }

  /** Along a bone, between two distances from its joint. */
  private void bone(Bone bone, double from, double to, double deep, double wide) {
    box(
        bone.index(),
        bone.bound(),
        new Vector3((from + to) / 2, 0, 0),
        new Vector3(to - from, deep, wide));
  }

  private void upright(Bone bone, Vector3 middle, Vector3 size) {
    box(bone.index(), Transform.of(Rotation.IDENTITY, bone.bound().position()), middle, size);
  }

  private void box(int joint, Transform frame, Vector3 middle, Vector3 size) {
    List<Vector3> half =
        Stream.of(Vector3.X, Vector3.Y, Vector3.Z)
            .map(axis -> axis.times(axis.dot(size) / 2))
            .toList();
    for (int face = 0; face < 6; face++) {
      int sign = face < 3 ? 1 : -1;
      Vector3 centre = middle.plus(half.get(face % 3).times(sign));
      Vector3 u = half.get((face + 1) % 3).times(sign);
      Vector3 v = half.get((face + 2) % 3);
      for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
        Vector3 place =
            centre.plus(u.times(corner % 2 == 0 ? -1 : 1)).plus(v.times(corner < 2 ? -1 : 1));
        corners.add(frame.position().plus(frame.rotation().apply(place)));
        joints.add(joint);
      }
    }
  }
}
