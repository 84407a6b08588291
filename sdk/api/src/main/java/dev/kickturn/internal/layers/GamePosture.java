package dev.kickturn.internal.layers;

import dev.kickturn.Joint;
import dev.kickturn.Placement;
import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import dev.kickturn.binding.Buffer;
import dev.kickturn.internal.calls.LayerCalls;
import dev.kickturn.internal.link.Raw;
import dev.kickturn.layers.Posture;
import java.util.ArrayList;
import java.util.List;

/** A {@link Posture}, as a track over one frame that it writes itself. */
final class GamePosture extends GameTrack implements Posture {
  private static final int MAIN_JOINTS = 22;
  private static final double MOST_YAW = 80;
  private static final double MOST_PITCH = 50;

  /** From the top of the spine to the eyes, in metres. */
  private static final double EYES_ABOVE_CHEST = 0.35;

  private final LayerCalls game;
  private final List<SetJoint> set = new ArrayList<>();

  private static final class SetJoint {
    final int joint;
    final Quaternion inBody;
    boolean additive;
    boolean active;

    SetJoint(int joint) {
      this.joint = joint;
      inBody = BindPose.inBody(joint);
    }
  }

  GamePosture(GameAnimator animator, LayerCalls game, int serial) {
    super(animator, oneFrame(), serial);
    this.game = game;
  }

  @Override
  public Posture turn(Joint joint, Quaternion rotation) {
    return write(joint, rotation, true);
  }

  @Override
  public Posture place(Joint joint, Quaternion rotation) {
    return write(joint, rotation, false);
  }

  @Override
  public Posture lookAt(Vector point) {
    Placement chest = game.joint(Joint.SPINE3.number());
    if (chest == null) {
      return this;
    }
    Quaternion toBody = BindPose.inBody(Joint.SPINE3.number()).times(chest.rotation().inverse());
    Vector way =
        toBody.apply(point.minus(chest.position())).minus(new Vector(0, EYES_ABOVE_CHEST, 0));
    double yaw = within(MOST_YAW, Math.atan2(mirrored ? -way.x() : way.x(), way.z()));
    double pitch = within(MOST_PITCH, Math.atan2(-way.y(), Math.hypot(way.x(), way.z())));
    Quaternion third =
        Quaternion.IDENTITY.towards(Quaternion.yaw(yaw).times(Quaternion.pitch(pitch)), 1 / 3.0);
    return place(Joint.NECK, third).place(Joint.NECK1, third).place(Joint.HEAD, third);
  }

  @Override
  public Posture release(Joint joint) {
    set.get(indexOf(joint)).active = false;
    rearranged();
    return this;
  }

  @Override
  void arrange(Poser poser) {
    for (int index = 0; index < set.size(); index++) {
      if (set.get(index).active) {
        offer(poser, set.get(index).joint, index, set.get(index).additive);
      }
    }
  }

  private Posture write(Joint joint, Quaternion rotation, boolean additive) {
    checkFinite("a rotation", rotation.x() + rotation.y() + rotation.z() + rotation.w());
    int index = indexOf(joint);
    SetJoint it = set.get(index);
    Quaternion own = it.inBody.inverse().times(rotation.normalised()).times(it.inBody);
    Quaternion written = additive ? own : restOf(it.joint).times(own);
    int at = (int) frames.start + index * FileLayer.ROTATION_BYTES;
    Raw.writeFloat(file, at, written.x());
    Raw.writeFloat(file, at + 4, written.y());
    Raw.writeFloat(file, at + 8, written.z());
    Raw.writeFloat(file, at + 12, written.w());
    if (!it.active || it.additive != additive) {
      it.active = true;
      it.additive = additive;
      rearranged();
    }
    return this;
  }

  private int indexOf(Joint joint) {
    for (int index = 0; index < set.size(); index++) {
      if (set.get(index).joint == joint.number()) {
        return index;
      }
    }
    set.add(new SetJoint(joint.number()));
    return set.size() - 1;
  }

  /** In the running game, the joint above the hips faces its +X. */
  private static Quaternion restOf(int joint) {
    return joint == MainJoints.HIPS
        ? Quaternion.yaw(90).times(BindPose.local(joint))
        : BindPose.local(joint);
  }

  private static double within(double degrees, double radians) {
    return Math.max(-degrees, Math.min(degrees, radians * 180 / Math.PI));
  }

  private static Frames oneFrame() {
    Buffer file = Buffer.allocate(FileLayer.NUMBERS_AT + MAIN_JOINTS * FileLayer.ROTATION_BYTES);
    file.setInt(FileLayer.FRAMES_AT, 1);
    return new Frames(new FileLayer("posture", 0, -1, -1, true), file);
  }
}
