package dev.kickturn.internal.dsl;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.PackagedClip;
import dev.kickturn.Pop;
import dev.kickturn.Side;
import dev.kickturn.Skater;
import dev.kickturn.Timers;
import dev.kickturn.dsl.Trick;
import dev.kickturn.dsl.TrickPack;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.Jumps;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.Pops;
import dev.kickturn.internal.calls.HostCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@link TrickPack}, which follows each jump to know whose turn is over. */
public final class GameTrickPack implements TrickPack {

  private final Animation animation;
  private final Skater skater;
  private final Timers timers;
  private final Replacer replacer;
  private @Nullable HostCalls host;
  private final List<GameTrick> tricks = new ArrayList<>();
  private BooleanSupplier enabled = () -> true;
  private Supplier<Double> speed = () -> Limits.DEFAULT_SPEED;
  private boolean mirrors;
  private boolean mirrored;
  private boolean inAir;
  private boolean undecided;
  private @Nullable Pop pop;

  public GameTrickPack(Animation animation, Skater skater, Timers timers, Log log, HostCalls host) {
    this(animation, skater, timers, log);
    this.host = host;
  }

  /** What jars of 0.1.0 call. */
  public GameTrickPack(Animation animation, Skater skater, Timers timers, Log log) {
    this.animation = animation;
    this.skater = skater;
    this.timers = timers;
    replacer = new Replacer(animation, log);
    timers.every(Limits.SHORTEST_REPEAT, this::update);
    // That one is not yet due in an update at the very time of the load.
    timers.after(0, () -> refresh(false));
  }

  @Override
  public TrickPack enabledBy(BooleanSupplier condition) {
    enabled = condition;
    refresh(true);
    return this;
  }

  @Override
  public TrickPack speed(Supplier<Double> factor) {
    speed = factor;
    refresh(true);
    return this;
  }

  @Override
  public Trick replace(String trick) {
    return replace(trick, Pop.ANY);
  }

  @Override
  public Trick replace(String trick, Pop pop) {
    String name = GameNames.lowerCase(trick);
    GameTrick found = find(name, pop);
    if (found == null) {
      found = new GameTrick(this, replacer, name, pop);
      tricks.add(found);
      if (!KnownTricks.contains(name)) {
        replacer.warn(KnownTricks.warning(name));
      }
    }
    return found;
  }

  /**
   * Waits for the ground: the game has its copy for this jump, and would cut the clip in mid-air if
   * the last replacement were taken away.
   */
  void refresh(boolean declaring) {
    if (!inAir) {
      boolean on = enabled.getAsBoolean();
      double factor = speed.get();
      mirrored = mirrors && leadingFoot() == Side.LEFT;
      for (GameTrick trick : tricks) {
        trick.refresh(on, factor, declaring);
      }
    }
  }

  /** Warns if the exact pops of a trick leave next to nothing for its any-pop clips. */
  void checkAnyPop(String name) {
    GameTrick any = find(name, Pop.ANY);
    if (any != null
        && any.hasClips()
        && covers(name, Pop.LOW)
        && covers(name, Pop.MID)
        && covers(name, Pop.HIGH)) {
      replacer.warn(
          "\""
              + name
              + "\" has clips for low, mid and high pops, so those for any pop play only when no pop is measured.");
    }
  }

  /** Has packaged clips give way to their twins while the left foot leads. */
  public void mirror() {
    mirrors = true;
  }

  void tellHost(String trick, Pop pop, String when, List<? extends Clip> clips) {
    if (host != null && host.takesVariants()) {
      String[] names = new String[clips.size()];
      for (int index = 0; index < names.length; index++) {
        names[index] = clips.get(index).name();
      }
      host.showVariants(trick, pop == Pop.ANY ? "any" : "" + Pops.gameName(pop), when, names);
    }
  }

  Side leadingFoot() {
    return skater.leadingFoot();
  }

  Clip forLeadingFoot(Clip clip) {
    return mirrored && clip instanceof PackagedClip ? Clip.named(Twins.FOLDER + clip.name()) : clip;
  }

  /** Seeded by the game's clock, so that it differs between runs of the game but not of a test. */
  Random shuffler() {
    return new Random(((long) (timers.now() * 1e6) + tricks.size()) * 0x9E3779B97F4A7C15L);
  }

  double now() {
    return timers.now();
  }

  private void update() {
    Skater.Reading now = skater.reading().orElse(null);
    if (now != null && now.airborne()) {
      followJump(now);
    } else {
      inAir = false;
      refresh(false);
    }
  }

  /** Works out, as the game does, which of the replacements it has taken. */
  private void followJump(Skater.Reading now) {
    if (!inAir) {
      inAir = true;
      undecided = !animation.playing();
      pop = null;
      tricks.forEach(GameTrick::noteTakeoff);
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
    GameTrick trick = find(name, pop);
    return trick != null && trick.advance();
  }

  private boolean covers(String name, Pop pop) {
    GameTrick trick = find(name, pop);
    return trick != null && trick.alwaysHasAClip();
  }

  private @Nullable GameTrick find(String name, Pop pop) {
    for (GameTrick trick : tricks) {
      if (trick.is(name, pop)) {
        return trick;
      }
    }
    return null;
  }
}
