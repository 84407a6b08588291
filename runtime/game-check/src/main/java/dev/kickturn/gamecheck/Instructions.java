package dev.kickturn.gamecheck;

import dev.kickturn.On;
import dev.kickturn.events.Draw;

/** Tells the player what is still to do. */
final class Instructions {
  @On
  void show(Draw draw, Report report) {
    draw.text(60, 200, "Kickturn check: " + next(report));
  }

  private static String next(Report report) {
    if (!report.has(PoseTrial.NORMAL)) {
      return "roll along on the flat, without pushing";
    }
    if (!report.has("trick_landed")) {
      return "land a trick";
    }
    if (!report.has("bail_end") || !report.has("line_broken")) {
      return "bail out of a trick";
    }
    return report.has(PoseTrial.SWITCH)
        ? "done. Run mvn kickturn:read-check"
        : "roll along switch, without pushing";
  }
}
