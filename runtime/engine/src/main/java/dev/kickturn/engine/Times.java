package dev.kickturn.engine;

/** Finds a moment among rising times. */
final class Times {
  private Times() {}

  /**
   * The index of the first time after {@code seconds}, which must be before the last. {@code
   * Arrays.binarySearch} would pick any of several equal times.
   */
  static int firstAfter(float[] times, double seconds) {
    int low = 0;
    int high = times.length - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (times[middle] > seconds) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
