package dev.kickturn.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Content bound to a rig's joints, with the pose that it last gave. */
final class Sampler {
  private final Content content;
  private final @Nullable Curve[] curves;
  private final JointSet joints;
  private final Pose pose;
  private double sampledAt = Double.NaN;

  Sampler(Content content, Rig rig) {
    this.content = content;
    curves = new Curve[content instanceof Keyframes ? rig.joints() : 0];
    if (content instanceof Keyframes keyframes) {
      for (int j = 0; j < curves.length; j++) {
        Rig.Joint joint = rig.joint(j);
        curves[j] = keyframes.curves().get(new Keyframes.Link(joint.parent(), joint.child()));
      }
    }
    int size =
        content instanceof Motion motion ? Math.min(motion.joints(), rig.joints()) : curves.length;
    joints =
        JointSet.range(0, size)
            .filter(j -> content instanceof Motion || Objects.nonNull(curves[j]));
    pose = new Pose(size);
  }

  /** The joints that the content has something for. */
  JointSet joints() {
    return joints;
  }

  /** The pose is valid until the next call, and is worked out only if the time has changed. */
  Pose at(double seconds, Blender blender) {
    if (seconds != sampledAt) {
      sampledAt = seconds;
      if (content instanceof Motion motion) {
        motion.sample(seconds, pose, blender);
      }
      for (int joint = 0; joint < curves.length; joint++) {
        Curve curve = curves[joint];
        if (curve != null) {
          curve.sample(seconds, pose, joint);
        }
      }
    }
    return pose;
  }
}
