package dev.kickturn.engine;

/** A weight on its way to a target, in a straight line. */
final class Fade {
  /** A fade with fewer seconds left has ended but for rounding. */
  private static final double ROUNDING = 1e-9;

  private double weight;
  private double target;
  private double secondsLeft;

  void start(double from, double to, double seconds) {
    weight = seconds == 0 ? to : from;
    target = to;
    secondsLeft = seconds;
  }

  void advance(double seconds) {
    weight = weightAfter(seconds);
    secondsLeft = seconds >= secondsLeft - ROUNDING ? 0 : secondsLeft - seconds;
  }

  double weightAfter(double seconds) {
    return seconds >= secondsLeft - ROUNDING
        ? target
        : weight + (target - weight) * seconds / secondsLeft;
  }

  double weight() {
    return weight;
  }

  double target() {
    return target;
  }

  double secondsLeft() {
    return secondsLeft;
  }
}
