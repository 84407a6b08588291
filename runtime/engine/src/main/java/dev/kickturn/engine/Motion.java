package dev.kickturn.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Poses over time. Immutable, so tracks and threads may share one. */
public final class Motion implements Content {
  /** Frames closer than this many seconds are a step, not a span to interpolate. */
  private static final double SHORTEST_SPAN = 1e-6;

  private final float[] times;
  private final Pose[] frames;

  /** For each frame but the first, whether it is near to the one before. */
  private final boolean[] near;

  private Motion(float[] times, Pose[] frames) {
    this.times = times;
    this.frames = frames;
    near = new boolean[frames.length];
    Blender blender = new Blender(frames[0].joints());
    for (int frame = 1; frame < frames.length; frame++) {
      near[frame] = blender.areNear(frames[frame - 1], frames[frame]);
    }
  }

  public static Builder builder() {
    return new Builder();
  }

  /** How many joints each frame has. */
  public int joints() {
    return frames[0].joints();
  }

  /** How many frames it has; at least one. */
  public int frames() {
    return frames.length;
  }

  /** A frame's time in seconds. */
  public float time(int frame) {
    return times[frame];
  }

  /** The last frame's time in seconds. */
  @Override
  public float duration() {
    return times[times.length - 1];
  }

  /** Writes a frame into {@code out}, as it was stored. */
  public void frame(int frame, Pose out) {
    out.copyFrom(frames[frame]);
  }

  /**
   * Writes the pose at {@code seconds} into {@code out}, without allocating. Times outside the
   * motion hold its first or last frame. Joints that only one of the two has are left alone.
   */
  public void sample(double seconds, Pose out, Blender blender) {
    if (seconds <= times[0]) {
      frame(0, out);
    } else if (seconds < duration()) {
      int after = Times.firstAfter(times, seconds);
      double span = (double) times[after] - times[after - 1];
      double share = span > SHORTEST_SPAN ? (seconds - times[after - 1]) / span : 0;
      if (near[after]) {
        blender.blendNear(frames[after - 1], frames[after], (float) share, out);
      } else {
        blender.blend(frames[after - 1], frames[after], (float) share, out);
      }
    } else {
      frame(frames.length - 1, out);
    }
  }

  /** One joint at {@code seconds}. It samples the whole pose, so it is not for every frame. */
  public Transform sample(double seconds, int joint) {
    Pose pose = new Pose(joints());
    sample(seconds, pose, new Blender(joints()));
    return pose.get(joint);
  }

  /** Collects frames in the order of their times. */
  public static final class Builder {
    private final List<Pose> frames = new ArrayList<>();
    private float[] times = new float[16];

    private Builder() {}

    /**
     * Adds a copy of a pose.
     *
     * @param seconds finite, 0 or more, and not before the frame added last
     */
    public Builder add(double seconds, Pose pose) {
      int count = frames.size();
      float time = (float) seconds;
      float earliest = count == 0 ? 0 : times[count - 1];
      if (!Float.isFinite(time) || time < earliest) {
        throw new IllegalArgumentException(
            "Frame " + count + " must be at " + earliest + " s or later, not at " + seconds);
      }
      if (count > 0 && pose.joints() != frames.get(0).joints()) {
        throw new IllegalArgumentException(
            "Frame " + count + " has " + pose.joints() + " joints, not " + frames.get(0).joints());
      }
      if (count == times.length) {
        times = Arrays.copyOf(times, count * 2);
      }
      times[count] = time;
      frames.add(snapshot(pose));
      return this;
    }

    /** The number of frames added. */
    public int frames() {
      return frames.size();
    }

    /**
     * A motion of the frames so far.
     *
     * @throws IllegalStateException if there are none
     */
    public Motion build() {
      if (frames.isEmpty()) {
        throw new IllegalStateException("A motion needs at least one frame");
      }
      return new Motion(Arrays.copyOf(times, frames.size()), frames.toArray(Pose[]::new));
    }

    /** Frames share each channel that did not change, as scales and bone lengths rarely do. */
    private Pose snapshot(Pose pose) {
      Pose before = frames.isEmpty() ? null : frames.get(frames.size() - 1);
      float[][] channels = new float[Pose.CHANNELS][];
      for (int channel = 0; channel < Pose.CHANNELS; channel++) {
        float[] values = pose.channels[channel];
        channels[channel] =
            before != null && Arrays.equals(before.channels[channel], values)
                ? before.channels[channel]
                : values.clone();
      }
      return new Pose(channels);
    }
  }
}
