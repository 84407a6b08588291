package dev.kickturn.engine;

import java.util.Arrays;

/**
 * The local transform of every joint of a skeleton. Mutable, and not for sharing between threads.
 *
 * <p>Each of a joint's ten numbers lies in an array of its own, because the JIT vectorises short
 * loops over such arrays and nothing else.
 */
public final class Pose {
  /** The numbers in a joint: scale x, y, z; rotation x, y, z, w; position x, y, z. */
  public static final int CHANNELS = 10;

  /** The limit for any pose, rig or set of joints. */
  public static final int MOST_JOINTS = 65_536;

  static final int SCALE = 0;
  static final int ROTATION = 3;
  static final int POSITION = 7;

  final float[][] channels;

  /** A pose in which every joint is the identity. */
  public Pose(int joints) {
    channels = new float[CHANNELS][Amounts.checkJoints(joints)];
    for (int axis = 0; axis < 3; axis++) {
      Arrays.fill(channels[SCALE + axis], 1);
    }
    Arrays.fill(channels[ROTATION + 3], 1);
  }

  Pose(float[][] channels) {
    this.channels = channels;
  }

  /** How many it has. */
  public int joints() {
    return channels[0].length;
  }

  /** One joint. This allocates; {@link #get(int, float[], int)} does not. */
  public Transform get(int joint) {
    return new Transform(
        vector(SCALE, joint),
        new Rotation(
            channels[ROTATION][joint],
            channels[ROTATION + 1][joint],
            channels[ROTATION + 2][joint],
            channels[ROTATION + 3][joint]),
        vector(POSITION, joint));
  }

  /** Sets one joint, rounded to floats. The rotation is not normalised. */
  public void set(int joint, Transform transform) {
    Rotation rotation = transform.rotation();
    setVector(SCALE, joint, transform.scale());
    setVector(ROTATION, joint, new Vector3(rotation.x(), rotation.y(), rotation.z()));
    channels[ROTATION + 3][joint] = (float) rotation.w();
    setVector(POSITION, joint, transform.position());
  }

  /** Copies a joint's {@link #CHANNELS} numbers to {@code target}, from {@code offset} on. */
  public void get(int joint, float[] target, int offset) {
    for (int channel = 0; channel < CHANNELS; channel++) {
      target[offset + channel] = channels[channel][joint];
    }
  }

  /** Takes a joint's {@link #CHANNELS} numbers from {@code source}, from {@code offset} on. */
  public void set(int joint, float[] source, int offset) {
    for (int channel = 0; channel < CHANNELS; channel++) {
      channels[channel][joint] = source[offset + channel];
    }
  }

  /** Takes over the joints that both poses have. */
  public void copyFrom(Pose source) {
    int shared = Math.min(joints(), source.joints());
    for (int channel = 0; channel < CHANNELS; channel++) {
      System.arraycopy(source.channels[channel], 0, channels[channel], 0, shared);
    }
  }

  void copyFrom(Pose source, Part part, int start, int end) {
    for (int channel = part.firstChannel; channel < part.endChannel; channel++) {
      System.arraycopy(source.channels[channel], start, channels[channel], start, end - start);
    }
  }

  private Vector3 vector(int first, int joint) {
    return new Vector3(
        channels[first][joint], channels[first + 1][joint], channels[first + 2][joint]);
  }

  private void setVector(int first, int joint, Vector3 value) {
    channels[first][joint] = (float) value.x();
    channels[first + 1][joint] = (float) value.y();
    channels[first + 2][joint] = (float) value.z();
  }
}
