package dev.kickturn.internal;

import dev.kickturn.Side;
import dev.kickturn.Skater;
import dev.kickturn.Stance;
import dev.kickturn.internal.calls.SkaterCalls;
import java.util.Optional;

/** {@link Skater} over the game's calls. */
public final class GameSkater implements Skater {
  private final SkaterCalls game;

  public GameSkater(SkaterCalls game) {
    this.game = game;
  }

  @Override
  public Optional<Reading> reading() {
    return Optional.ofNullable(game.skater());
  }

  @Override
  public Stance stance() {
    return knownStance().orElse(Stance.GOOFY);
  }

  @Override
  public Side leadingFoot() {
    Reading now = game.skater();
    return (stance() == Stance.REGULAR) != (now != null && now.switched()) ? Side.LEFT : Side.RIGHT;
  }

  @Override
  public Optional<Stance> knownStance() {
    Boolean goofy = game.knowsStance() ? game.goofy() : null;
    return goofy == null ? Optional.empty() : Optional.of(goofy ? Stance.GOOFY : Stance.REGULAR);
  }
}
