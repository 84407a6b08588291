package dev.kickturn.samples.replay;

import dev.kickturn.Colour;
import dev.kickturn.On;
import dev.kickturn.TextStyle;
import dev.kickturn.drawing.Box;
import dev.kickturn.drawing.Brush;
import dev.kickturn.drawing.Point;
import dev.kickturn.events.Draw;

/** Shows how far a replay has come. */
final class Scrubber {
  private static final Brush RAIL = Brush.filled(new Colour(0x000000, 0.6)).rounded(4);
  private static final Brush PLAYED = Brush.filled(Colour.of(0xFFC400)).rounded(4);
  private static final TextStyle TITLE =
      TextStyle.DEFAULT.withFont(TextStyle.Font.HEADING).withAlign(TextStyle.Align.CENTRE);

  @On
  void draw(Draw draw, Theatre theatre) {
    theatre.showing().ifPresent(showing -> draw(draw, showing.title(), theatre.progress()));
  }

  private static void draw(Draw draw, String title, double progress) {
    double unit = draw.height() / 1080;
    Box rail = Box.around(new Point(draw.width() / 2, 980 * unit), 800 * unit, 8 * unit);
    double played = rail.width() * progress;
    draw.text(draw.width() / 2, 925 * unit, title, TITLE);
    draw.rect(rail, RAIL);
    draw.rect(new Box(rail.x(), rail.y(), played, rail.height()), PLAYED);
    draw.circle(new Point(rail.x() + played, rail.centre().y()), 12 * unit, PLAYED);
  }
}
