package dev.kickturn.engine;

import java.util.Comparator;
import java.util.List;

/** One joint's keys. */
final class Curve {
  private final float[] times;
  private final Easing[] easings;
  private final float[][] values;

  record Key(double time, Transform value, Easing easing) {}

  Curve(List<Key> unsorted) {
    List<Key> keys = unsorted.stream().sorted(Comparator.comparingDouble(Key::time)).toList();
    times = new float[keys.size()];
    easings = new Easing[keys.size()];
    values = new float[keys.size()][Pose.CHANNELS];
    Pose one = new Pose(1);
    for (int i = 0; i < keys.size(); i++) {
      Transform value = keys.get(i).value();
      times[i] = (float) keys.get(i).time();
      easings[i] = keys.get(i).easing();
      one.set(0, new Transform(value.scale(), value.rotation().normalised(), value.position()));
      one.get(0, values[i], 0);
    }
  }

  /** Allocates nothing. */
  void sample(double seconds, Pose out, int joint) {
    int last = times.length - 1;
    if (seconds < times[0] || seconds >= times[last]) {
      out.set(joint, values[seconds < times[0] ? 0 : last], 0);
      return;
    }
    int after = Times.firstAfter(times, seconds);
    float[] from = values[after - 1];
    float[] to = values[after];
    double span = (double) times[after] - times[after - 1];
    double progress = easings[after - 1].at((seconds - times[after - 1]) / span);
    for (int channel = 0; channel < Pose.CHANNELS; channel++) {
      out.channels[channel][joint] =
          (float) (from[channel] + (to[channel] - from[channel]) * progress);
    }
    turn(from, to, progress, out, joint);
  }

  /** With sines, since an easing may overshoot and {@link Slerp}'s series holds from 0 to 1. */
  private static void turn(float[] from, float[] to, double progress, Pose out, int joint) {
    double cosine = 0;
    for (int channel = Pose.ROTATION; channel < Pose.POSITION; channel++) {
      cosine += (double) from[channel] * to[channel];
    }
    double angle = StrictMath.acos(Math.min(Math.abs(cosine), Math.nextDown(1.0)));
    double sine = Sine.of(angle);
    double fromWeight = Sine.of((1 - progress) * angle) / (cosine < 0 ? -sine : sine);
    double toWeight = Sine.of(progress * angle) / sine;
    for (int channel = Pose.ROTATION; channel < Pose.POSITION; channel++) {
      out.channels[channel][joint] = (float) (from[channel] * fromWeight + to[channel] * toWeight);
    }
  }
}
