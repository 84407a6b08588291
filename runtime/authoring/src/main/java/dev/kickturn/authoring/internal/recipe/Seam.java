package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.Easing;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;

/** Closes a loop: over its last third, a clip gives up what its end differs from its start by. */
record Seam(Pose first, Pose last, double seconds) {
  private static final double SHARE = 1.0 / 3;

  void apply(double time, Pose pose) {
    double weight =
        seconds == 0 ? 0 : Easing.SINE_IN_OUT.at(1 - (seconds - time) / (SHARE * seconds));
    for (int joint = 0; weight > 0 && joint < pose.joints(); joint++) {
      Transform from = last.get(joint);
      Transform to = first.get(joint);
      Transform own = pose.get(joint);
      Rotation gap = to.rotation().normalised().times(from.rotation().normalised().inverse());
      pose.set(
          joint,
          new Transform(
              own.scale(),
              Rotation.IDENTITY.towards(gap, weight).times(own.rotation()),
              own.position().plus(to.position().minus(from.position()).times(weight))));
    }
  }
}
