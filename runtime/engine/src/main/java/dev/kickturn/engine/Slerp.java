package dev.kickturn.engine;

/**
 * Spherical interpolation of many rotations at once, with no branch and no trigonometry.
 *
 * <p>The weight sin(uθ)/sin θ is a power series in (cos θ - 1) whose coefficients depend only on
 * the share u (David Eberly, "A Fast and Accurate Algorithm for Computing SLERP").
 */
final class Slerp {
  private static final int TERMS = 8;

  /** Stretches the last term to make up for those cut off; the figure is Eberly's. */
  private static final double LAST_TERM_STRETCH = 1.85298109240830;

  /** Added to a cosine so that dividing it by its size gives a sign even when it is zero. */
  private static final float NUDGE = 1e-20f;

  private static final float NO_LENGTH_SQUARED = (float) (Rotation.NO_LENGTH * Rotation.NO_LENGTH);
  private static final float NEAR = 0.98f;
  private static final float UNIT_ENOUGH = 2e-6f;
  private static final int X = Pose.ROTATION;
  private static final int W = Pose.ROTATION + 3;

  private final float[] series = new float[TERMS + 1];
  private final float[] products;
  private final float[] gaps;
  private final float[] fromWeights;
  private final float[] toWeights;

  Slerp(int joints) {
    products = new float[joints];
    gaps = new float[joints];
    fromWeights = new float[joints];
    toWeights = new float[joints];
  }

  void blend(float[][] from, float[][] to, float share, float[][] out, int start, int end) {
    dot(from, to, products, start, end);
    gaps(products, gaps, start, end);
    weights(1 - share, fromWeights, start, end);
    weights(share, toWeights, start, end);
    takeShortArc(products, fromWeights, start, end);
    for (int channel = X; channel <= W; channel++) {
      mix(from[channel], fromWeights, to[channel], toWeights, out[channel], start, end);
    }
    normalise(out, start, end);
  }

  /** As {@link #blend} in a third of the time, for poses that {@link #areNear}. */
  void blendNear(float[][] from, float[][] to, float share, float[][] out, int joints) {
    dot(from, to, products, 0, joints);
    expand(share);
    nearWeights(products, series[0], series[1], series[2], toWeights, joints);
    expand(1 - share);
    nearWeights(products, series[0], series[1], series[2], fromWeights, joints);
    takeSigns(products, fromWeights, joints);
    for (int channel = X; channel <= W; channel++) {
      mix(from[channel], fromWeights, to[channel], toWeights, out[channel], 0, joints);
    }
  }

  /**
   * Whether all rotations have unit length and turn by less than 23 degrees, as between two frames
   * of most clips. Three terms are then exact to a float's precision, and so is the length.
   */
  boolean areNear(float[][] from, float[][] to, int joints) {
    dot(from, to, products, 0, joints);
    dot(from, from, fromWeights, 0, joints);
    dot(to, to, toWeights, 0, joints);
    for (int j = 0; j < joints; j++) {
      float offUnit = Math.abs(fromWeights[j] - 1) + Math.abs(toWeights[j] - 1);
      if (!(Math.abs(products[j]) >= NEAR && offUnit <= UNIT_ENOUGH)) {
        return false;
      }
    }
    return true;
  }

  private static void nearWeights(
      float[] cosines, float c0, float c1, float c2, float[] out, int joints) {
    for (int j = 0; j < joints; j++) {
      float x = Math.abs(cosines[j]) - 1;
      out[j] = c0 + x * (c1 + x * c2);
    }
  }

  private static void takeSigns(float[] cosines, float[] weights, int joints) {
    for (int j = 0; j < joints; j++) {
      weights[j] *= cosines[j] / Math.abs(cosines[j]);
    }
  }

  private static void dot(float[][] a, float[][] b, float[] out, int start, int end) {
    mix(a[X], b[X], a[X + 1], b[X + 1], out, start, end);
    addMix(a[X + 2], b[X + 2], a[W], b[W], out, start, end);
  }

  private static void mix(
      float[] a, float[] aWeights, float[] b, float[] bWeights, float[] out, int start, int end) {
    for (int j = start; j < end; j++) {
      out[j] = a[j] * aWeights[j] + b[j] * bWeights[j];
    }
  }

  private static void addMix(
      float[] a, float[] aWeights, float[] b, float[] bWeights, float[] out, int start, int end) {
    for (int j = start; j < end; j++) {
      out[j] += a[j] * aWeights[j] + b[j] * bWeights[j];
    }
  }

  /** Rotations longer than 1 can have a product above 1, which counts as parallel. */
  private static void gaps(float[] cosines, float[] out, int start, int end) {
    for (int j = start; j < end; j++) {
      out[j] = Math.min(Math.abs(cosines[j]) - 1, 0);
    }
  }

  private void expand(float share) {
    double term = share;
    series[0] = share;
    for (int i = 1; i <= TERMS; i++) {
      term *= ((double) share * share - i * i) / (i * (2 * i + 1));
      series[i] = (float) (i == TERMS ? term * LAST_TERM_STRETCH : term);
    }
  }

  private void weights(float share, float[] out, int start, int end) {
    expand(share);
    quadratic(gaps, series[6], series[7], series[8], out, start, end);
    extend(gaps, series[3], series[4], series[5], out, start, end);
    extend(gaps, series[0], series[1], series[2], out, start, end);
  }

  private static void quadratic(
      float[] x, float c0, float c1, float c2, float[] out, int start, int end) {
    for (int j = start; j < end; j++) {
      out[j] = c0 + x[j] * (c1 + x[j] * c2);
    }
  }

  /** Three more steps of Horner's rule. With four the loop is too long to be vectorised. */
  private static void extend(
      float[] x, float c0, float c1, float c2, float[] out, int start, int end) {
    for (int j = start; j < end; j++) {
      out[j] = c0 + x[j] * (c1 + x[j] * (c2 + x[j] * out[j]));
    }
  }

  private static void takeShortArc(float[] cosines, float[] weights, int start, int end) {
    for (int j = start; j < end; j++) {
      float cosine = cosines[j] + NUDGE;
      weights[j] *= cosine / Math.max(Math.abs(cosine), Float.MIN_NORMAL);
    }
  }

  private void normalise(float[][] rotations, int start, int end) {
    float[] squares = products;
    float[] factors = gaps;
    dot(rotations, rotations, squares, start, end);
    for (int j = start; j < end; j++) {
      factors[j] = 1 / (float) Math.sqrt(squares[j]);
    }
    for (int channel = X; channel <= W; channel++) {
      float[] values = rotations[channel];
      for (int j = start; j < end; j++) {
        values[j] *= factors[j];
      }
    }
    for (int j = start; j < end; j++) {
      if (squares[j] <= NO_LENGTH_SQUARED) {
        for (int channel = X; channel <= W; channel++) {
          rotations[channel][j] = channel == W ? 1 : 0;
        }
      }
    }
  }
}
