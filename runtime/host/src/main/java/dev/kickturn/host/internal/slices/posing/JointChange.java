package dev.kickturn.host.internal.slices.posing;

import dev.kickturn.Vector;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.world.Argument;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a pose does to one joint. */
record JointChange(
    int joint,
    Rotation turn,
    Vector3 scale,
    Vector3 offset,
    Optional<Place> place,
    boolean keepsChildren) {
  private static final Skeleton SKELETON = SkaterRig.skeleton();
  private static final double LARGEST_SCALE = 10;
  private static final double SMALLEST_SCALE = 0.001;
  private static final double LONGEST_OFFSET = 2;

  /** Against {@link Skeleton#NO_PARENT}, it is in the world. */
  record Place(
      Optional<Vector3> position,
      Optional<Rotation> rotation,
      Optional<Vector3> scale,
      int against) {}

  static JointChange read(Argument key, Argument fields, boolean knowsPlace) {
    int joint = key.joint();
    if (joint <= SkaterRig.PLACEMENT) {
      throw key.fault("must be from 2 up, since joints 0 and 1 put the skater in the world");
    }
    return new JointChange(
        joint,
        fields.turn().orElse(Rotation.IDENTITY),
        scale(fields).orElse(Vector3.ONE),
        fields.field("offset").given().map(it -> it.vector(LONGEST_OFFSET)).orElse(Vector3.ZERO),
        fields.field("place").given().filter(any -> knowsPlace).map(it -> place(joint, it)),
        fields.field("keep_children").flag());
  }

  /** Whether the other joint has to be posed before this one. */
  boolean dependsOn(int other) {
    return isAtOrBelow(SKELETON.joint(joint).parent(), other)
        || place.filter(it -> isAtOrBelow(it.against(), other)).isPresent();
  }

  void apply(Pose pose, double weight) {
    Transform before = pose.get(joint);
    Vector3 factor = Vector3.ONE.towards(scale, weight);
    Vector3 size = before.scale();
    pose.set(
        joint,
        new Transform(
            new Vector3(
                size.x() * Math.max(SMALLEST_SCALE, factor.x()),
                size.y() * Math.max(SMALLEST_SCALE, factor.y()),
                size.z() * Math.max(SMALLEST_SCALE, factor.z())),
            before.rotation().times(Rotation.IDENTITY.towards(turn, weight)).normalised(),
            before.position().plus(offset.times(weight))));
    place.ifPresent(it -> place(pose, it, weight));
    if (keepsChildren) {
      IntStream.range(joint, pose.joints())
          .filter(child -> SKELETON.joint(child).parent() == joint)
          .forEach(
              child ->
                  pose.set(child, before.compose(pose.get(child)).relativeTo(pose.get(joint))));
    }
  }

  private void place(Pose pose, Place place, double weight) {
    int parent = SKELETON.joint(joint).parent();
    Transform now = pose.get(joint);
    // The way through the world would cost a far-off skater's joints their precision.
    Transform frame =
        place.against() == parent
            ? Transform.IDENTITY
            : inWorld(pose, place.against()).relativeTo(inWorld(pose, parent));
    Transform inFrame = now.relativeTo(frame);
    Transform target =
        frame.compose(
            Transform.of(
                place.rotation().orElse(inFrame.rotation()),
                place.position().orElse(inFrame.position())));
    Transform moved = now.towards(target, weight);
    pose.set(
        joint,
        new Transform(
            now.scale().towards(place.scale().orElse(now.scale()), weight),
            moved.rotation(),
            moved.position()));
  }

  private static Transform inWorld(Pose pose, int joint) {
    return joint == Skeleton.NO_PARENT ? Transform.IDENTITY : SKELETON.world(pose, joint);
  }

  private static Place place(int joint, Argument fields) {
    Argument frame = fields.field("relative_to");
    int against =
        frame.isNil()
            ? SKELETON.joint(joint).parent()
            : "world".equals(frame.value())
                ? Skeleton.NO_PARENT
                : "skater".equals(frame.value()) ? SkaterRig.PLACEMENT : frame.joint();
    Place place =
        new Place(
            fields.field("position").given().map(Argument::vector),
            fields.turn(),
            scale(fields),
            against);
    if (place.position().isEmpty() && place.rotation().isEmpty() && place.scale().isEmpty()) {
      throw fields.fault("must have a position, a rotation or a scale");
    }
    if (isAtOrBelow(against, joint)) {
      throw frame.fault("must not be the joint itself, or one that hangs on it");
    }
    return place;
  }

  private static Optional<Vector3> scale(Argument fields) {
    Argument given = fields.field("scale");
    if (!(given.value() instanceof Vector)) {
      return given.given().map(it -> Vector3.ONE.times(it.number(0, LARGEST_SCALE)));
    }
    Vector3 scale = given.vector(LARGEST_SCALE);
    if (scale.x() < 0 || scale.y() < 0 || scale.z() < 0) {
      throw given.fault("must not be negative");
    }
    return Optional.of(scale);
  }

  private static boolean isAtOrBelow(int joint, int root) {
    return joint > root ? isAtOrBelow(SKELETON.joint(joint).parent(), root) : joint == root;
  }
}
