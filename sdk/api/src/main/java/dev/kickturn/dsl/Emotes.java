package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.dsl.GameEmotes;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Clips that the player starts from the menu page or with keys. Needs {@code skater.animation},
 * {@code menu} and {@code input}.
 *
 * <pre>{@code
 * emotes.addAll(Clips.Emotes.all()).keys("Alt+1", "Alt+2", "Alt+3");
 * emotes.add(Clips.Emotes.DANCE).options(PlayOptions.DEFAULT.withLoop(true));
 * }</pre>
 *
 * <p>However fast the player presses, it keeps within the game's four calls a second: an emote that
 * comes too soon waits a moment, and the latest wins. The page shows why the game refused one. The
 * widget ids that start with {@code emote} are taken.
 */
@ProvidedBy(GameEmotes.class)
public interface Emotes {
  /** Adds a clip, or finds the emote that has it already. */
  Emote add(Clip clip);

  /** Adds a folder of clips, such as {@code Clips.Emotes.all()}. */
  Emotes addAll(List<? extends Clip> clips);

  /**
   * Gives these combinations to the emotes in their order, as far as both go. See {@link
   * Emote#key}.
   */
  Emotes keys(String... combos);

  /** Multiplies every emote's speed by a slider's value, or any other, within 0.1 to 4. */
  Emotes speed(Supplier<Double> factor);

  /** The emotes, in the order added. */
  List<Emote> all();

  /** Plays an emote from its start, now or within a quarter of a second. */
  void play(Emote emote);

  /** The emote that plays or is about to. */
  Optional<Emote> playing();

  /** Stops the emote, if one plays. */
  void stop();
}
