package dev.kickturn;

import dev.kickturn.internal.GameNames;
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

  /**
   * One of the game's own clips, which only later builds can play. {@link
   * dev.kickturn.editing.ClipEditor#gameClips} lists them, and says when they are ready.
   *
   * @param name such as {@code "animation/dingo/…"}, in lower case
   * @throws IllegalArgumentException if the game can have no such name
   */
  static Clip ofGame(String name) {
    if (!name.startsWith("animation/") || !GameNames.lowerCase(name).equals(name)) {
      throw new IllegalArgumentException(
          "the names of the game's clips are in lower case and start with animation/, unlike "
              + name);
    }
    return new NamedClip("game:" + name);
  }

  /** The game's name for it: a path such as {@code "clips/wave.fas"}, or {@code "rec:1"}. */
  String name();
}
