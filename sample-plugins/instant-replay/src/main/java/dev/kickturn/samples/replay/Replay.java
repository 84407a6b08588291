package dev.kickturn.samples.replay;

import dev.kickturn.Animation;
import dev.kickturn.Hud;
import dev.kickturn.OnKey;
import dev.kickturn.Outcome;
import java.util.function.Function;
import java.util.function.Supplier;

/** The player's keys. */
final class Replay {
  private static final double SLOW = 0.25;

  private final Camcorder camcorder;
  private final Theatre theatre;
  private final Hud hud;

  Replay(Camcorder camcorder, Theatre theatre, Hud hud) {
    this.camcorder = camcorder;
    this.theatre = theatre;
    this.hud = hud;
  }

  @OnKey("F7")
  void playBack() {
    toggle(() -> withTake(take -> theatre.show("Replay", take.clip(), 1)));
  }

  @OnKey("F9")
  void slowMotion() {
    toggle(() -> withTake(take -> theatre.show("Slow motion", take.clip(), SLOW)));
  }

  @OnKey("F10")
  void bestTrick(BestTrick best) {
    toggle(() -> showBest(best));
  }

  @OnKey("F8")
  void makeItTheTrick(Animation animation) {
    tell(
        withTake(
            take ->
                take.trick() == null
                    ? Outcome.refused("there is no trick in the recording")
                    : animation.replace(take.trick(), take.clip())));
  }

  private Outcome showBest(BestTrick best) {
    BestTrick.Score score = best.score();
    if (score.points() == 0) {
      return Outcome.refused("land a trick while F6 records");
    }
    try {
      return theatre.show(
          "Best: " + score.trick() + ", " + (int) score.points(), best.clip(), SLOW);
    } catch (IllegalArgumentException e) {
      return Outcome.refused("the file of your best trick is gone or damaged");
    }
  }

  private void toggle(Supplier<Outcome> start) {
    if (theatre.showing().isPresent()) {
      theatre.stop();
    } else {
      tell(start.get());
    }
  }

  private Outcome withTake(Function<Camcorder.Take, Outcome> action) {
    return camcorder.latest().map(action).orElse(Outcome.refused("record with F6 first"));
  }

  private void tell(Outcome outcome) {
    if (!outcome.ok()) {
      hud.warn("Not now: " + outcome.why());
    }
  }
}
