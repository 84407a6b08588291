package dev.kickturn.audio;

import dev.kickturn.binding.AsValue;

/**
 * A WAV that the plugin ships, of at most 30 seconds and 8 MiB. The build checks those in {@code
 * src/main/assets} and makes one in {@code Assets} for each. A plugin can play 32.
 *
 * @param path from the package's root, such as {@code assets/pop.wav}
 */
@AsValue
public record Sound(String path) {
  /** The game's own four rotors and wind; see {@link SoundOptions#withMotor}. */
  public static final Sound MOTOR = new Sound("motor");
}
