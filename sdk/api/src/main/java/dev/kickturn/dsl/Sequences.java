package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Cue;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.dsl.GameSequences;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Rules;
import dev.kickturn.sequences.SkaterMoment;
import dev.kickturn.sequences.SkaterRules;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Named clips, of which {@link SkaterRules} and hooks choose one at the end of every tick. Where
 * none is defined, the game's own animation shows. Needs {@code skater.animation}, {@code
 * skater.read} and {@code events.skater}.
 *
 * <pre>{@code
 * sequences.define("stand", Clips.SWAY).define("yawn", Reel.once(Clips.YAWN));
 * sequences.onCue(cue -> {
 *   if (bored && cue.holds(SkaterRules.STANDING)) cue.choose("yawn");
 * });
 * }</pre>
 *
 * <p>It keeps within the game's four calls a second, and catches up with the latest choice, also
 * after a refusal. Stopping never waits. A playing clip hides every plugin's trick replacements.
 */
@ProvidedBy(GameSequences.class)
public interface Sequences {
  /** Lets sequences be layers too. These really cross-fade, never wait, and hide no trick. */
  Sequences playOn(Animator animator);

  /** Defines a sequence whose layer loops. Call {@link #playOn} first. */
  Sequences define(String name, Layer layer);

  /** Defines a sequence that loops, or defines it anew. */
  Sequences define(String name, Clip clip);

  /**
   * Defines a sequence, or defines it anew.
   *
   * @throws IllegalArgumentException for an empty name, or sprite frames
   */
  Sequences define(String name, Reel reel);

  /** Adds what a {@link dev.kickturn.SequenceHook} would, after the hooks there are. */
  Sequences onCue(Consumer<Cue> hook);

  /** As {@link #onCue(Consumer)}, but it takes the place of an earlier hook of the same name. */
  Sequences onCue(String name, Consumer<Cue> hook);

  /**
   * The older form of {@link #onCue(Consumer)}. Its hook returns a name, {@link Cue#NOTHING}, or
   * null to make no choice.
   */
  Sequences hook(Function<Cue, @Nullable String> hook);

  /** The older form of {@link #onCue(String, Consumer)}. */
  Sequences hook(String name, Function<Cue, @Nullable String> hook);

  /** Adds a condition for {@link Cue#holds}, or replaces one that the rules ask. */
  Sequences condition(String name, Predicate<SkaterMoment> condition);

  /** Replaces the rules. */
  Sequences rules(Rules<SkaterMoment> rules);

  /** Sets the seconds over which a clip blends in, from 0 to 2. They are 0.15 by default. */
  Sequences fade(double seconds);

  /** The latest choice, which may still wait for its turn; or {@link Cue#NOTHING}. */
  String current();
}
