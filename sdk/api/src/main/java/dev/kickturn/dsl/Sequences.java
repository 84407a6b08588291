package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Cue;
import dev.kickturn.Log;
import dev.kickturn.Skater;
import dev.kickturn.SkaterEvents;
import dev.kickturn.internal.GameStage;
import dev.kickturn.internal.Helper;
import dev.kickturn.internal.Limits;
import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Rules;
import dev.kickturn.sequences.Selector;
import dev.kickturn.sequences.SkaterMoment;
import dev.kickturn.sequences.SkaterRules;
import java.util.HashMap;
import java.util.Map;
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
 * sequences.hook(cue -> bored && cue.is(SkaterRules.STANDING) ? "yawn" : null);
 * }</pre>
 *
 * <p>It keeps within the game's four calls a second, and catches up with the latest choice, also
 * after a refusal. Stopping never waits. A playing clip hides every plugin's trick replacements.
 */
@Helper
public final class Sequences {
  private final Map<String, Reel> reels = new HashMap<>();
  private final Playbook<SkaterMoment> playbook = SkaterRules.playbook();
  private final Selector<SkaterMoment> selector;
  private final Skater skater;
  private final SkaterEvents events;

  /** Generated code calls this. */
  public Sequences(GameStage stage, Skater skater, SkaterEvents events, Log log) {
    this.skater = skater;
    this.events = events;
    selector = new Selector<>(playbook, reels::get, stage.forSequences(this::tick), log::warn);
    selector.fade(Limits.DEFAULT_BLEND).stopWithoutMatch();
  }

  /** Defines a sequence that loops, or defines it anew. */
  public Sequences define(String name, Clip clip) {
    return define(name, Reel.looping(clip));
  }

  /**
   * Defines a sequence, or defines it anew.
   *
   * @throws IllegalArgumentException for an empty name, or sprite frames
   */
  public Sequences define(String name, Reel reel) {
    if (name.equals(Cue.NOTHING)) {
      throw new IllegalArgumentException("a sequence needs a name");
    }
    GameStage.clipOf(reel);
    reels.put(name, reel);
    return this;
  }

  /** Adds what a {@link dev.kickturn.SequenceHook} would, after the hooks there are. */
  public Sequences hook(Function<Cue, @Nullable String> hook) {
    return hook(null, hook);
  }

  /** As {@link #hook(Function)}, but it takes the place of an earlier hook of the same name. */
  public Sequences hook(@Nullable String name, Function<Cue, @Nullable String> hook) {
    playbook.hook(name, (moment, cue) -> hook.apply(cue));
    return this;
  }

  /** Adds a condition for {@link Cue#is}, or replaces one that the rules ask. */
  public Sequences condition(String name, Predicate<SkaterMoment> condition) {
    playbook.conditions().set(name, condition);
    return this;
  }

  /** Replaces the rules. */
  public Sequences rules(Rules<SkaterMoment> rules) {
    playbook.rules(rules);
    return this;
  }

  /** Sets the seconds over which a clip blends in, from 0 to 2. They are 0.15 by default. */
  public Sequences fade(double seconds) {
    selector.fade(Limits.checkBlend(seconds));
    return this;
  }

  /** The latest choice, which may still wait for its turn; or {@link Cue#NOTHING}. */
  public String current() {
    return selector.current();
  }

  private void tick(double seconds) {
    Skater.Reading now = skater.reading().orElse(null);
    if (now == null) {
      selector.show(Cue.NOTHING, false);
    } else {
      selector.tick(
          new SkaterMoment(events.state(), now.speed(), now.verticalSpeed(), now.switched()),
          seconds);
    }
  }
}
