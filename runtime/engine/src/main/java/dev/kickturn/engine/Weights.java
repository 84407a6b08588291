package dev.kickturn.engine;

/** Shares a weight of 1 among the tracks that want one joint. */
final class Weights {
  private Weights() {}

  /**
   * Each level, from the top, takes the sum of its weights or what is left, and splits that in
   * proportion. Returns what all have taken.
   *
   * @param tracks by falling priority
   */
  static double share(Track[] tracks, double[] shares) {
    double left = 1;
    int start = 0;
    while (start < tracks.length) {
      int end = start;
      double wanted = 0;
      while (end < tracks.length && tracks[end].priority() == tracks[start].priority()) {
        wanted += tracks[end++].weight();
      }
      double granted = Math.min(wanted, left);
      for (int i = start; i < end; i++) {
        shares[i] = granted == 0 ? 0 : tracks[i].weight() * (granted / wanted);
      }
      left -= granted;
      start = end;
    }
    return 1 - left;
  }
}
