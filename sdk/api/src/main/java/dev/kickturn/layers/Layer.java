package dev.kickturn.layers;

import java.util.List;
import java.util.OptionalDouble;

/**
 * Motion for some of the skater's main joints, which the {@link Animator} plays over the game's
 * own. The build makes one from each {@code name.layer.yaml}, as a constant of {@code Layers}.
 */
public interface Layer {
  /** Its path in the package, such as {@code "clips/wave.layer"}. */
  String name();

  /** In seconds; 0 for a single pose. */
  double duration();

  /** Seconds into it at which its trick leaves the ground, if that is marked. */
  OptionalDouble takeoff();

  /** Seconds into it at which its trick lands, if that is marked. */
  OptionalDouble landing();

  /** Whether it turns joints on from where they are. Otherwise it overrides them. */
  boolean isAdditive();

  /** Its named moments, in order of time. */
  List<Marker> markers();

  /** A named moment of a layer, in seconds. */
  record Marker(String name, double time) {}
}
