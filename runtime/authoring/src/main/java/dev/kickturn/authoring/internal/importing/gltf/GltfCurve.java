package dev.kickturn.authoring.internal.importing.gltf;

import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.model.AnimationModel.Interpolation;
import de.javagl.jgltf.model.ElementType;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** The keys of one property of a node, interpolated as the glTF 2.0 specification says. */
final class GltfCurve {
  private final Interpolation interpolation;
  private final int width;
  private final float[] times;

  /** A cubic spline has three elements a key: the tangent in, the value and the tangent out. */
  private final float[] values;

  GltfCurve(AnimationSampler sampler, ElementType type, GltfAccessors accessors, Notes notes) {
    interpolation =
        Interpolation.valueOf(Objects.requireNonNullElse(sampler.getInterpolation(), "LINEAR"));
    width = type.getNumComponents();
    times = accessors.readTimes(sampler.getInput());
    values = accessors.read(sampler.getOutput(), type);
    if (values.length != (long) times.length * width * (isCubic() ? 3 : 1)) {
      throw notes.fault(
          "accessor %s has %s values, which does not fit %s %s keys"
              .formatted(sampler.getOutput(), values.length / width, times.length, interpolation));
    }
  }

  double start() {
    return times[0];
  }

  int keys() {
    return times.length;
  }

  double time(int key) {
    return times[key];
  }

  /** Whether its value is ever another than at first. */
  boolean changes() {
    return IntStream.range(1, times.length).anyMatch(key -> !Arrays.equals(value(key), value(0)));
  }

  double duration() {
    return times[times.length - 1];
  }

  Vector3 vector(double seconds) {
    double[] v = at(seconds);
    return new Vector3(v[0], v[1], v[2]);
  }

  Rotation rotation(double seconds) {
    int key = keyAt(seconds);
    return interpolation == Interpolation.LINEAR && share(key, seconds) > 0
        ? rotation(value(key)).towards(rotation(value(key + 1)), share(key, seconds))
        : rotation(at(seconds));
  }

  private static Rotation rotation(double[] v) {
    return new Rotation(v[0], v[1], v[2], v[3]).normalised();
  }

  private double[] at(double seconds) {
    int key = keyAt(seconds);
    double u = share(key, seconds);
    double[] from = value(key);
    if (u == 0 || interpolation == Interpolation.STEP) {
      return from;
    }
    double[] to = value(key + 1);
    double span = times[key + 1] - times[key];
    double[] result = new double[width];
    for (int i = 0; i < width; i++) {
      if (isCubic()) {
        double out = values[(3 * key + 2) * width + i] * span;
        double in = values[(3 * key + 3) * width + i] * span;
        result[i] =
            from[i]
                + (to[i] - from[i]) * u * u * (3 - 2 * u)
                + u * (1 - u) * (out * (1 - u) - in * u);
      } else {
        result[i] = from[i] + (to[i] - from[i]) * u;
      }
    }
    return result;
  }

  /** The last key at or before a time, or the first. Rounding must not delay a step by a frame. */
  private int keyAt(double seconds) {
    int found = Arrays.binarySearch(times, (float) (seconds + 1e-5));
    return Math.max(0, found >= 0 ? found : -found - 2);
  }

  /** How far a time is from a key to the next; 0 outside the keys. */
  private double share(int key, double seconds) {
    return key == times.length - 1 || seconds <= times[key] || times[key + 1] == times[key]
        ? 0
        : (seconds - times[key]) / (times[key + 1] - times[key]);
  }

  private double[] value(int key) {
    int start = (isCubic() ? 3 * key + 1 : key) * width;
    double[] value = new double[width];
    Arrays.setAll(value, i -> values[start + i]);
    return value;
  }

  private boolean isCubic() {
    return interpolation == Interpolation.CUBICSPLINE;
  }
}
