package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.PlayOptions;
import dev.kickturn.internal.Limits;

/** One clip of the {@link Emotes}. */
public interface Emote {
  /** Names its button, in at most {@value Limits#LABEL_BYTES} bytes, instead of its file's name. */
  Emote label(String label);

  /**
   * Binds a combination, such as {@code "Alt+1"}, that plays it or stops it. Past the plugin's
   * {@value Limits#ACTIONS} keys it logs a warning instead.
   */
  Emote key(String combo);

  /** Sets how it plays, such as in a loop. */
  Emote options(PlayOptions options);

  /** Its clip. */
  Clip clip();

  /** What its button says. By default {@code big_wave.fas} is {@code Big wave}. */
  String label();

  /** Its file's name without the extension. */
  String name();

  /** How it plays. */
  PlayOptions options();
}
