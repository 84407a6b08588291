/** Floats that stay in vectors round as Java's do, at every step. */
public class FloatChains {
  static final float[] EDGES = {
    0f,
    -0f,
    1f,
    -1f,
    0.1f,
    1f / 3,
    16777216f,
    16777217f,
    3e-39f,
    Float.MIN_VALUE,
    Float.MIN_NORMAL,
    Float.MAX_VALUE,
    -Float.MAX_VALUE,
    Float.POSITIVE_INFINITY,
    Float.NaN,
    1.0000001f
  };

  static String bits(float value) {
    return Integer.toHexString(Float.floatToIntBits(value)) + " ";
  }

  static String chains(float a, float b) {
    float sum = a + b;
    return bits(sum * a)
        + bits(a * sum)
        + bits(sum / b)
        + bits(b / sum)
        + bits(sum / 3f)
        + bits(3f / sum)
        + bits(sum - b)
        + bits(b - sum)
        + bits(-sum * sum)
        + bits(-(a * b))
        + bits(a * b + sum)
        + bits(sum % b * 2f)
        + bits((float) (sum * 0.1) * b)
        + (sum == sum)
        + (sum * 1f == b)
        + (sum < a * b)
        + (int) (sum * 10f)
        + (double) (sum / 7f);
  }

  static String loop(float value, float step) {
    float previous = 0;
    float caught = 0;
    for (int i = 0; i < 6; i++) {
      float next = i % 3 == 0 ? step : -value * 0.7f + step - 0.1f;
      previous = value;
      value = next + previous / 3f;
      try {
        caught = caught * 0.5f + 1f;
        caught += 1 / (i % 2);
      } catch (ArithmeticException e) {
        caught -= previous;
      }
    }
    return bits(value) + bits(previous) + bits(caught);
  }

  public static void main(String[] args) {
    for (float a : EDGES) {
      for (float b : EDGES) {
        System.out.println(chains(a, b) + " " + loop(a, b));
      }
    }
  }
}
