package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.host.internal.world.Argument;
import java.util.Comparator;
import java.util.List;

/** The keys that {@code edit} adds to one joint, in order of time. */
record EditTrack(List<Key> keys) {
  private static final double LONGEST_OFFSET = 10;
  private static final double SHORTEST_GAP = 1e-6;

  record Key(float time, Rotation turn, Vector3 offset, String ease) {}

  static EditTrack of(Argument keys, double duration) {
    return new EditTrack(
        keys.items().stream()
            .map(
                key ->
                    new Key(
                        (float) Math.max(0, Math.min(duration, key.field("time").finite())),
                        key.turn().orElse(Rotation.IDENTITY),
                        key.field("offset")
                            .given()
                            .map(it -> it.vector(LONGEST_OFFSET))
                            .orElse(Vector3.ZERO),
                        key.field("ease").or("smooth").word(List.of("smooth", "linear", "step"))))
            .sorted(Comparator.comparingDouble(Key::time))
            .toList());
  }

  void apply(float time, Pose pose, int joint) {
    if (!keys.isEmpty()) {
      Transform before = pose.get(joint);
      Transform key = at(time);
      pose.set(
          joint,
          new Transform(
              before.scale(),
              before.rotation().times(key.rotation()).normalised(),
              before.position().plus(key.position())));
    }
  }

  private Transform at(float time) {
    int next = (int) keys.stream().takeWhile(key -> key.time() <= time).count();
    Key from = key(next - 1);
    Key to = key(next);
    if (next == 0 || next == keys.size() || from.ease().equals("step")) {
      return Transform.of(from.turn(), from.offset());
    }
    double gap = (double) to.time() - from.time();
    double u = gap <= SHORTEST_GAP ? 1 : (time - from.time()) / gap;
    if (from.ease().equals("linear")) {
      return Transform.of(from.turn().towards(to.turn(), u), from.offset().towards(to.offset(), u));
    }
    double eased = u * u * (3 - 2 * u);
    Vector3 leaving = to.offset().minus(key(next - 2).offset()).times(0.5 * u * (u - 1) * (u - 1));
    Vector3 arriving = key(next + 1).offset().minus(from.offset()).times(0.5 * u * u * (u - 1));
    return Transform.of(
        from.turn().towards(to.turn(), eased),
        from.offset().towards(to.offset(), eased).plus(leaving).plus(arriving));
  }

  private Key key(int index) {
    return keys.get(Math.max(0, Math.min(keys.size() - 1, index)));
  }
}
