package dev.kickturn;

import dev.kickturn.internal.NamedClip;

/**
 * A handle on an animation: a {@link PackagedClip} from the generated {@code Clips} class, or a
 * recording from {@link Animation#recorded()}. It holds no poses; the game reads those on first
 * use. Two clips with the same name are equal.
 */
public interface Clip {
  /**
   * A clip whose name is known only while the plugin runs. Nothing checks the name until the clip
   * is used, so prefer a constant of {@code Clips}.
   */
  static Clip named(String name) {
    return new NamedClip(name);
  }

  /** The game's name for it: a path such as {@code "clips/wave.fas"}, or {@code "rec:1"}. */
  String name();
}
