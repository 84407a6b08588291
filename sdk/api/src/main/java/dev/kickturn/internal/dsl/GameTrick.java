package dev.kickturn.internal.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Pop;
import dev.kickturn.ReplaceOptions;
import dev.kickturn.Side;
import dev.kickturn.Stance;
import dev.kickturn.dsl.Trick;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A {@link Trick}, with what the game has been told of it. */
final class GameTrick implements Trick {
  private static final double RETRY_SECONDS = 5;

  private final GameTrickPack pack;
  private final Replacer replacer;
  private final String name;
  private final Pop pop;
  private final List<Special> specials = new ArrayList<>();
  private @Nullable Variants usual;
  private double speed = Limits.DEFAULT_SPEED;

  private @Nullable Variants active;
  private @Nullable Variants atTakeoff;
  private @Nullable Clip asked;
  private double askedSpeed;
  private boolean inPlace;
  private double retryAt;

  private record Special(BooleanSupplier condition, Variants variants) {}

  GameTrick(GameTrickPack pack, Replacer replacer, String name, Pop pop) {
    this.pack = pack;
    this.replacer = replacer;
    this.name = name;
    this.pop = pop;
  }

  @Override
  public Trick with(Clip clip) {
    return inTurn(clip);
  }

  @Override
  public Trick inTurn(Clip... clips) {
    return inTurn(Arrays.asList(clips));
  }

  @Override
  public Trick inTurn(List<? extends Clip> clips) {
    usual = new Variants(clips, null);
    pack.tellHost(name, pop, "usual", clips);
    return changed();
  }

  @Override
  public Trick shuffled(Clip... clips) {
    return shuffled(Arrays.asList(clips));
  }

  @Override
  public Trick shuffled(List<? extends Clip> clips) {
    usual = new Variants(clips, pack.shuffler());
    pack.tellHost(name, pop, "shuffled", clips);
    return changed();
  }

  @Override
  public Trick whenever(BooleanSupplier condition, Clip... clips) {
    specials.add(new Special(condition, new Variants(Arrays.asList(clips), null)));
    pack.tellHost(name, pop, "condition", Arrays.asList(clips));
    return changed();
  }

  @Override
  public Trick inStance(Stance stance, Clip... clips) {
    Side foot = stance == Stance.REGULAR ? Side.LEFT : Side.RIGHT;
    Variants variants = new Variants(Arrays.asList(clips), null);
    variants.suitsItsStance = true;
    specials.add(new Special(() -> pack.leadingFoot() == foot, variants));
    pack.tellHost(name, pop, foot == Side.LEFT ? "regular" : "goofy", Arrays.asList(clips));
    return changed();
  }

  @Override
  public Trick speed(double speed) {
    this.speed = Limits.checkSpeed(speed);
    return changed();
  }

  boolean is(String trick, Pop pop) {
    return this.pop == pop && name.equals(trick);
  }

  boolean hasClips() {
    return usual != null || !specials.isEmpty();
  }

  boolean alwaysHasAClip() {
    return usual != null;
  }

  void noteTakeoff() {
    atTakeoff = inPlace ? active : null;
  }

  /** Moves on from the clip that the game took at takeoff. Returns false if it took none. */
  boolean advance() {
    if (atTakeoff != null) {
      atTakeoff.advance();
    }
    return atTakeoff != null;
  }

  /** Tells the game if another clip is due. After a refusal it asks again now and then. */
  void refresh(boolean enabled, double packSpeed, boolean declaring) {
    active = enabled ? choose() : null;
    Clip due =
        active == null
            ? null
            : active.suitsItsStance ? active.current() : pack.forLeadingFoot(active.current());
    double dueSpeed = Limits.nearestSpeed(speed * packSpeed);
    boolean sameClip =
        due == null ? asked == null : asked != null && due.name().equals(asked.name());
    boolean unchanged = sameClip && dueSpeed == askedSpeed;
    if (unchanged && (due == null || inPlace || pack.now() < retryAt)) {
      return;
    }
    retryAt = pack.now() + RETRY_SECONDS;
    asked = due;
    askedSpeed = dueSpeed;
    if (due != null) {
      ReplaceOptions options = ReplaceOptions.DEFAULT.withPop(pop).withSpeed(dueSpeed);
      // If the game does not take it, the one before stays in place.
      inPlace |= replacer.install(name, due, options, declaring);
    } else if (inPlace) {
      inPlace = false;
      replacer.remove(name, pop);
    }
  }

  private @Nullable Variants choose() {
    for (Special special : specials) {
      if (special.condition().getAsBoolean()) {
        return special.variants();
      }
    }
    return usual;
  }

  private Trick changed() {
    pack.checkAnyPop(name);
    pack.refresh(true);
    return this;
  }
}
