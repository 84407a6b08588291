package dev.kickturn.benchmarks;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.Joint;
import com.jme3.anim.TransformTrack;
import com.jme3.anim.tween.action.BlendAction;
import com.jme3.anim.tween.action.LinearBlendSpace;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.stream.IntStream;

/** Two dances blended by jMonkeyEngine's {@link AnimComposer}, as it comes. */
final class JmeBlend {
  private final Joint[] joints =
      IntStream.range(0, Dance.JOINTS).mapToObj(j -> new Joint("j" + j)).toArray(Joint[]::new);
  private final AnimComposer composer = new AnimComposer();

  void play(Dance first, Dance second, double shareOfSecond) {
    composer.addAnimClip(clip("first", first));
    composer.addAnimClip(clip("second", second));
    new Node().addControl(composer);
    BlendAction blend =
        composer.actionBlended("both", new LinearBlendSpace(0, 1), "first", "second");
    blend.getBlendSpace().setValue((float) shareOfSecond);
    blend.setTransitionLength(0);
    composer.setCurrentAction("both");
  }

  Joint[] step(float seconds) {
    composer.update(seconds);
    return joints;
  }

  Transform joint(int index) {
    Joint joint = joints[index];
    Quaternion turn = joint.getLocalRotation();
    return new Transform(
        ours(joint.getLocalScale()),
        new Rotation(turn.getX(), turn.getY(), turn.getZ(), turn.getW()),
        ours(joint.getLocalTranslation()));
  }

  private AnimClip clip(String name, Dance dance) {
    AnimClip clip = new AnimClip(name);
    clip.setTracks(
        IntStream.range(0, joints.length)
            .mapToObj(j -> track(dance, j))
            .toArray(TransformTrack[]::new));
    return clip;
  }

  private TransformTrack track(Dance dance, int joint) {
    float[] times = new float[dance.frames()];
    Vector3f[] positions = new Vector3f[times.length];
    Quaternion[] rotations = new Quaternion[times.length];
    Vector3f[] scales = new Vector3f[times.length];
    for (int frame = 0; frame < times.length; frame++) {
      Transform key = dance.key(frame, joint);
      Rotation turn = key.rotation();
      times[frame] = (float) (frame / Dance.RATE);
      positions[frame] = theirs(key.position());
      rotations[frame] =
          new Quaternion((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
      scales[frame] = theirs(key.scale());
    }
    return new TransformTrack(joints[joint], times, positions, rotations, scales);
  }

  private static Vector3 ours(Vector3f vector) {
    return new Vector3(vector.x, vector.y, vector.z);
  }

  private static Vector3f theirs(Vector3 vector) {
    return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
  }
}
