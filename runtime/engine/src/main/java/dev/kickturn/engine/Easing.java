package dev.kickturn.engine;

/** How a joint gets from one key to the next. In means a slow start, and out a slow end. */
public enum Easing {
  LINEAR,
  /** Jumps at once. */
  STEP_START,
  /** Jumps halfway. */
  STEP_MIDDLE,
  /** Jumps at the next key. */
  STEP_END,
  SINE_IN,
  SINE_OUT,
  SINE_IN_OUT,
  CUBIC_IN,
  CUBIC_OUT,
  CUBIC_IN_OUT,
  BOUNCE_IN,
  BOUNCE_OUT,
  /** Bounces to a halt halfway, and bounces away again. */
  BOUNCE_OUT_IN,
  ELASTIC_IN,
  ELASTIC_OUT,
  ELASTIC_IN_OUT;

  /** Ten halvings, for exp: StrictMath.pow allocates. */
  private static final double DECAY = 10 * StrictMath.log(2);

  private static final double PERIOD = 0.3;
  private static final double PERIOD_OF_A_HALF = 0.45;

  /** The progress at a share of the span: 0 at 0 and 1 at 1. An elastic one overshoots. */
  public double at(double share) {
    if (share <= 0 || share >= 1) {
      return share <= 0 ? 0 : 1;
    }
    boolean early = share < 0.5;
    double fromMiddle = Math.abs(2 * share - 1);
    return switch (this) {
      case LINEAR -> share;
      case STEP_START -> 1;
      case STEP_MIDDLE -> early ? 0 : 1;
      case STEP_END -> 0;
      case SINE_IN -> 1 - sine(1 - share);
      case SINE_OUT -> sine(share);
      case SINE_IN_OUT -> awayFromMiddle(early, sine(fromMiddle));
      case CUBIC_IN -> 1 - cubic(1 - share);
      case CUBIC_OUT -> cubic(share);
      case CUBIC_IN_OUT -> awayFromMiddle(early, cubic(fromMiddle));
      case BOUNCE_IN -> 1 - bounce(1 - share);
      case BOUNCE_OUT -> bounce(share);
      case BOUNCE_OUT_IN -> awayFromMiddle(early, 1 - bounce(1 - fromMiddle));
      case ELASTIC_IN -> 1 - elastic(1 - share, PERIOD);
      case ELASTIC_OUT -> elastic(share, PERIOD);
      case ELASTIC_IN_OUT -> awayFromMiddle(early, elastic(fromMiddle, PERIOD_OF_A_HALF));
    };
  }

  private static double awayFromMiddle(boolean early, double progress) {
    return early ? (1 - progress) / 2 : (1 + progress) / 2;
  }

  private static double sine(double t) {
    return Sine.of(Math.PI / 2 * t);
  }

  private static double cubic(double t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
  }

  /** Four arcs, each a quarter as deep as the one before. */
  private static double bounce(double t) {
    double middle = t < 4.0 / 11 ? 0 : t < 8.0 / 11 ? 6 : t < 10.0 / 11 ? 9 : 10.5;
    double top = t < 4.0 / 11 ? 0 : t < 8.0 / 11 ? 0.75 : t < 10.0 / 11 ? 0.9375 : 0.984375;
    double offset = (11 * t - middle) / 4;
    return offset * offset + top;
  }

  private static double elastic(double t, double period) {
    return 1 - StrictMath.exp(-DECAY * t) * Sine.of(2 * Math.PI * (t / period + 0.25));
  }
}
