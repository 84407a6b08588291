package dev.kickturn.internal;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.ClipInfo;
import dev.kickturn.Outcome;
import dev.kickturn.PlayOptions;
import dev.kickturn.Pop;
import dev.kickturn.ReplaceOptions;
import dev.kickturn.internal.calls.AnimationCalls;
import java.util.Optional;
import java.util.OptionalDouble;

/** {@link Animation} over the game's calls. */
public final class GameAnimation implements Animation {
  /** The game compares a speed with the float nearest to its limit, which is a hair above it. */
  private static final double SLOWEST = (float) Limits.MIN_SPEED;

  private final AnimationCalls game;
  private int plays;

  public GameAnimation(AnimationCalls game) {
    this.game = game;
  }

  static double gameSpeed(double speed) {
    return speed < SLOWEST ? SLOWEST : speed;
  }

  /** A clip's times are floats, and the game would take 0.7 to lie beyond the frame at 0.7. */
  private static double asTime(double seconds) {
    return (float) seconds;
  }

  @Override
  public Outcome play(Clip clip) {
    return play(clip, PlayOptions.DEFAULT);
  }

  @Override
  public Outcome play(Clip clip, PlayOptions options) {
    if (options.start() > 0 || options.paused()) {
      game.clipTime(); // An older game would ignore these options; this makes it fail by name.
    }
    Outcome outcome =
        game.play(
            clip.name(),
            gameSpeed(options.speed()),
            options.blend(),
            options.loop(),
            asTime(options.start()),
            options.paused(),
            options.floor());
    if (outcome.ok()) {
      plays++;
    }
    return outcome;
  }

  /** How many clips have been started, which tells one playing clip from the next. */
  int plays() {
    return plays;
  }

  @Override
  public void stop() {
    game.stop();
  }

  @Override
  public boolean playing() {
    return game.playing();
  }

  @Override
  public Outcome replace(String trick, Clip clip) {
    return replace(trick, clip, ReplaceOptions.DEFAULT);
  }

  @Override
  public Outcome replace(String trick, Clip clip, ReplaceOptions options) {
    return game.replace(
        trick, clip.name(), Pops.gameName(options.pop()), gameSpeed(options.speed()));
  }

  @Override
  public Outcome restore(String trick) {
    return restore(trick, Pop.ANY);
  }

  @Override
  public Outcome restore(String trick, Pop pop) {
    return game.replace(trick, null, Pops.gameName(pop), Limits.DEFAULT_SPEED);
  }

  @Override
  public Outcome record(double seconds) {
    return game.record(seconds);
  }

  @Override
  public Optional<Clip> recorded() {
    String name = game.recorded();
    return name == null ? Optional.empty() : Optional.of(Clip.named(name));
  }

  @Override
  public void forget(Clip clip) {
    game.forget(clip.name());
  }

  @Override
  public Optional<String> trick() {
    return Optional.ofNullable(game.trick());
  }

  @Override
  public void seek(double seconds) {
    game.seek(seconds);
  }

  @Override
  public void pause(boolean paused) {
    game.pause(paused);
  }

  @Override
  public OptionalDouble time() {
    Double seconds = game.clipTime();
    return seconds == null ? OptionalDouble.empty() : OptionalDouble.of(seconds);
  }

  @Override
  public ClipInfo info(Clip clip) {
    return game.info(clip.name());
  }

  @Override
  public Clip trim(Clip clip, double from, double to) {
    return Clip.named(game.trim(clip.name(), asTime(from), asTime(to)));
  }
}
