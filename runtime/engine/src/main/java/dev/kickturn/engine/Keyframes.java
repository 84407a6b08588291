package dev.kickturn.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keys for joints that are known by the names of the two parts they link. Each joint moves between
 * its own keys, and holds its first and last outside them. Keys that a rig has no joint for are
 * skipped.
 */
public final class Keyframes implements Content {
  private final Map<Link, Curve> curves;
  private final float duration;

  /** The names of the parts that a joint links. */
  public record Link(String parent, String child) {}

  private Keyframes(Map<Link, Curve> curves, float duration) {
    this.curves = curves;
    this.duration = duration;
  }

  public static Builder builder() {
    return new Builder();
  }

  @Override
  public float duration() {
    return duration;
  }

  /** The joints that have keys, in the order of their first mention. */
  public List<Link> links() {
    return List.copyOf(curves.keySet());
  }

  Map<Link, Curve> curves() {
    return curves;
  }

  /** Collects keys in any order. */
  public static final class Builder {
    private final Map<Link, List<Curve.Key>> keys = new LinkedHashMap<>();
    private double duration;

    private Builder() {}

    /** Adds a key, whose easing governs the way from it to the joint's next. */
    public Builder add(
        String parent, String child, double seconds, Transform value, Easing easing) {
      lastUntil(seconds);
      keys.computeIfAbsent(new Link(parent, child), link -> new ArrayList<>())
          .add(new Curve.Key(seconds, value, easing));
      return this;
    }

    /** Makes the whole last at least this long, with no key there. */
    public Builder lastUntil(double seconds) {
      duration = Math.max(duration, Amounts.checkNotNegative("A key's time", seconds));
      return this;
    }

    public Keyframes build() {
      Map<Link, Curve> curves = new LinkedHashMap<>();
      keys.forEach((link, ofJoint) -> curves.put(link, new Curve(ofJoint)));
      return new Keyframes(curves, (float) Amounts.checkFinite("The duration", (float) duration));
    }
  }
}
