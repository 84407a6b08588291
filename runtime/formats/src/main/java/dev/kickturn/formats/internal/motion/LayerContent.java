package dev.kickturn.formats.internal.motion;

import dev.kickturn.Joint;
import dev.kickturn.engine.Blender;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.layers.Layer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a layer holds.
 *
 * @param joints the skater's, one for each joint of the motion
 * @param motion evenly spaced frames, of which only the rotations count
 * @param takeoff seconds into it, or {@link FasContent#NO_MARK}, as is the landing
 * @param markers in order of time
 */
public record LayerContent(
    boolean additive,
    List<Integer> joints,
    Motion motion,
    float takeoff,
    float landing,
    List<Layer.Marker> markers) {

  /** The joints that a layer can have. */
  public static final JointSet MAIN_JOINTS = SkaterRig.mainBones().or(JointSet.of(SkaterRig.HIPS));

  /** Those that leave the feet where they are. */
  public static final JointSet UPPER_BODY =
      MAIN_JOINTS.and(SkaterRig.skeleton().subtree(Joint.SPINE.number()));

  public float duration() {
    return motion.duration();
  }

  public JointSet jointSet() {
    return JointSet.of(joints.stream().mapToInt(Integer::intValue).toArray());
  }

  /** Lays it over the skater's pose, at full weight. */
  public void applyTo(Pose pose, double seconds) {
    Pose own = new Pose(joints.size());
    motion.sample(seconds, own, new Blender(joints.size()));
    for (int index = 0; index < joints.size(); index++) {
      Transform before = pose.get(joints.get(index));
      Rotation turn = own.get(index).rotation();
      pose.set(
          joints.get(index),
          new Transform(
              before.scale(), additive ? before.rotation().times(turn) : turn, before.position()));
    }
  }

  public LayerContent mirrored() {
    Motion image =
        Motions.change(
            motion,
            (time, pose) ->
                IntStream.range(0, pose.joints())
                    .forEach(index -> pose.set(index, Mirror.of(pose.get(index)))));
    return new LayerContent(
        additive,
        joints.stream().map(SkaterRig::mirrorOf).toList(),
        image,
        takeoff,
        landing,
        markers);
  }
}
