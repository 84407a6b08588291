package dev.kickturn.engine;

/**
 * A moment that a track announces as it passes.
 *
 * @param time in seconds
 */
public record Marker(Kind kind, double time, String name, String value) {
  /** Where a marker comes from. */
  public enum Kind {
    /** It was placed for code to react to, and may carry a value. */
    EVENT,
    /** It is the name of a keyframe. */
    KEY
  }

  public Marker {
    Amounts.checkNotNegative("A marker's time", time);
  }

  /** A marker for {@link Track#onMarker}, which hands over the value. */
  public static Marker event(double time, String name, String value) {
    return new Marker(Kind.EVENT, time, name, value);
  }

  /** A keyframe's name, for {@link Asset#timeOfKey}. Its value is empty. */
  public static Marker key(double time, String name) {
    return new Marker(Kind.KEY, time, name, "");
  }
}
