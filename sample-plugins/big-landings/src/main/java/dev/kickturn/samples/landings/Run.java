package dev.kickturn.samples.landings;

import dev.kickturn.Hud;
import dev.kickturn.On;
import dev.kickturn.events.Bail;
import dev.kickturn.events.Draw;
import dev.kickturn.events.Landing;

/** The points since the last bail. */
final class Run {
  private static final int MARGIN = 40;

  private final Records records;
  private int points;

  Run(Records records) {
    this.records = records;
  }

  @On
  void score(Landing landing, Hud hud) {
    if (landing.downSpeed() >= records.hardFrom()) {
      int earned = 10 * (int) landing.downSpeed();
      points += earned;
      hud.toast("Big landing: " + earned + (records.offer(points) ? ", and a new best" : ""));
    }
  }

  @On
  void end(Bail bail, Hud hud) {
    if (points > 0) {
      hud.warn("The run ends at " + points);
      points = 0;
    }
  }

  @On
  void show(Draw screen) {
    if (points > 0) {
      screen.text(MARGIN, screen.height() - MARGIN, "Run: " + points);
    }
  }
}
