package dev.kickturn.dsl;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.Outcome;
import dev.kickturn.Pop;
import dev.kickturn.ReplaceOptions;
import dev.kickturn.Skater;
import dev.kickturn.Stance;
import dev.kickturn.Timers;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.Helper;
import dev.kickturn.internal.Jumps;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Replacements that change while the plugin runs. Needs {@code skater.animation}, and {@code
 * skater.read} to see each takeoff and its pop.
 *
 * <pre>{@code
 * pack.enabledBy(settings.toggle("spins", "Body spins", true));
 * pack.replace(Tricks.KICKFLIP, Pop.MID)
 *     .inTurn(Clips.BACKSIDE_360, Clips.FRONTSIDE_360)
 *     .whenever(input.held(Button.LB), Clips.BACKFLIP);
 * }</pre>
 *
 * <p>The game copies its replacements at takeoff, so the pack keeps the right clip in place ahead
 * of time: a button must be down one update before. If another plugin holds a trick, it logs a
 * warning.
 */
@Helper
public final class TrickPack {
  private final Animation animation;
  private final Skater skater;
  private final Timers timers;
  private final Log log;
  private final List<Trick> tricks = new ArrayList<>();
  private BooleanSupplier enabled = () -> true;
  private Supplier<Double> speed = () -> Limits.DEFAULT_SPEED;
  private boolean inAir;
  private boolean undecided;
  private @Nullable Pop pop;

  /** Generated code calls this. */
  public TrickPack(Animation animation, Skater skater, Timers timers, Log log) {
    this.animation = animation;
    this.skater = skater;
    this.timers = timers;
    this.log = log;
    timers.every(Limits.SHORTEST_REPEAT, this::update);
  }

  /** Makes the whole pack apply only while a condition holds, such as a {@link Toggle}. */
  public TrickPack enabledBy(BooleanSupplier condition) {
    enabled = condition;
    refresh();
    return this;
  }

  /** Multiplies every trick's speed by a slider's value, or any other, within 0.1 to 4. */
  public TrickPack speed(Supplier<Double> factor) {
    speed = factor;
    refresh();
    return this;
  }

  /** The clips for a trick at any pop that has none of its own. */
  public Trick replace(String trick) {
    return replace(trick, Pop.ANY);
  }

  /**
   * The clips for a trick at one pop. Asking again gives the same {@link Trick}.
   *
   * @param trick one of {@code Tricks}, or another of the game's names
   */
  public Trick replace(String trick, Pop pop) {
    String name = GameNames.lowerCase(trick);
    Trick found = find(name, pop);
    if (found == null) {
      found = new Trick(this, name, pop);
      tricks.add(found);
    }
    return found;
  }

  /**
   * Waits for the ground: the game has its copy for this jump, and would cut the clip in mid-air if
   * the last replacement were taken away.
   */
  void refresh() {
    if (!inAir) {
      boolean on = enabled.getAsBoolean();
      double factor = speed.get();
      for (Trick trick : tricks) {
        trick.refresh(on, factor);
      }
    }
  }

  Stance footForward() {
    Skater.Reading now = skater.reading().orElse(null);
    return now != null && now.switched() ? skater.stance().opposite() : skater.stance();
  }

  /** Seeded by the game's clock, so that it differs between runs of the game but not of a test. */
  Random shuffler() {
    return new Random(((long) (timers.now() * 1e6) + tricks.size()) * 0x9E3779B97F4A7C15L);
  }

  double now() {
    return timers.now();
  }

  boolean install(String trick, Clip clip, ReplaceOptions options, boolean warn) {
    Outcome outcome = animation.replace(trick, clip, options);
    if (warn && !outcome.ok()) {
      log.warn(clip.name() + " does not replace " + trick + ": " + outcome.why());
    }
    return outcome.ok();
  }

  void remove(String trick, Pop pop) {
    animation.restore(trick, pop);
  }

  private void update() {
    Skater.Reading now = skater.reading().orElse(null);
    if (now != null && now.airborne()) {
      followJump(now);
    } else {
      inAir = false;
      refresh();
    }
  }

  /** Works out, as the game does, which of the replacements it has taken. */
  private void followJump(Skater.Reading now) {
    if (!inAir) {
      inAir = true;
      undecided = !animation.playing();
      pop = null;
      tricks.forEach(Trick::noteTakeoff);
    }
    if (pop == null && now.airTime() >= Jumps.MEASURED_AFTER) {
      pop = Jumps.popOf(Jumps.predictAir(now.verticalSpeed(), now.airTime()));
    }
    String name = undecided && pop != null ? animation.trick().orElse(null) : null;
    if (name != null && pop != null) {
      undecided = false;
      if (!advance(name, pop)) {
        advance(name, Pop.ANY);
      }
    }
  }

  private boolean advance(String name, Pop pop) {
    Trick trick = find(name, pop);
    return trick != null && trick.advance();
  }

  private @Nullable Trick find(String name, Pop pop) {
    for (Trick trick : tricks) {
      if (trick.is(name, pop)) {
        return trick;
      }
    }
    return null;
  }
}
