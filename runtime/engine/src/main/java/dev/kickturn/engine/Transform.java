package dev.kickturn.engine;

/** One joint in its parent's frame. For a few joints at a time; a {@link Pose} holds many. */
public record Transform(Vector3 scale, Rotation rotation, Vector3 position) {
  public static final Transform IDENTITY = of(Rotation.IDENTITY, Vector3.ZERO);

  /** A transform that does not scale. */
  public static Transform of(Rotation rotation, Vector3 position) {
    return new Transform(Vector3.ONE, rotation, position);
  }

  /** Moves a child into this transform's own parent frame. An uneven scale counts as its mean. */
  public Transform compose(Transform child) {
    double size = meanScale();
    return new Transform(
        child.scale.times(size),
        rotation.times(child.rotation).normalised(),
        position.plus(rotation.apply(child.position.times(size))));
  }

  /** The child that {@code parent} would {@linkplain #compose compose} into this transform. */
  public Transform relativeTo(Transform parent) {
    double shrink = 1 / parent.meanScale();
    Rotation back = parent.rotation.inverse();
    return new Transform(
        scale.times(shrink),
        back.times(rotation).normalised(),
        back.apply(position.minus(parent.position)).times(shrink));
  }

  /** Turns and moves {@code share} of the way to {@code target}, keeping this scale. */
  public Transform towards(Transform target, double share) {
    return new Transform(
        scale, rotation.towards(target.rotation, share), position.towards(target.position, share));
  }

  private double meanScale() {
    return (scale.x() + scale.y() + scale.z()) / 3;
  }
}
