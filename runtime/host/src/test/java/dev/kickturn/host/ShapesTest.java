package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Colour;
import dev.kickturn.Hud;
import dev.kickturn.TextStyle;
import dev.kickturn.Vector;
import dev.kickturn.camera.Camera_Binding;
import dev.kickturn.drawing.Box;
import dev.kickturn.drawing.Brush;
import dev.kickturn.drawing.GamePicture;
import dev.kickturn.drawing.Picture;
import dev.kickturn.drawing.Point;
import dev.kickturn.events.Draw;
import dev.kickturn.host.drivers.OverlayDriver;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.DrawnShape;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.GameHud;
import dev.kickturn.internal.calls.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class ShapesTest extends Bench {
  private static final Colour RED = Colour.of(0xFF0000);
  private static final Brush BLUE = Brush.filled(new Colour(0x0000FF, 0.2));

  private OverlayDriver screen() {
    return simulation.host().driver(OverlayDriver.class);
  }

  /** The camera is at the origin, looks along +Z, and sees 90 degrees from top to bottom. */
  private List<DrawnShape> drawn(Consumer<Draw> drawing) {
    Game game = plugin("a");
    new Camera_Binding(game.link()).look(new Vector(0, 0, 0), new Vector(0, 0, 1), 90);
    Hud hud = new GameHud(game);
    hud.prepareSkeleton(true).ifRefused(Assertions::fail);
    hud.onDraw(drawing);
    pass(0);
    return screen().shapes();
  }

  private List<String> kindsAt(double x, double y) {
    return screen().shapesAt(x, y).stream().map(DrawnShape::kind).toList();
  }

  @Test
  void aTestCanAskWhatCoversAPixelAndInWhichColour() {
    drawn(
        draw -> {
          draw.rect(new Box(0, 0, 100, 100), BLUE);
          draw.rect(new Box(0, 0, 100, 100), Brush.stroke(RED, 2));
          draw.circle(new Point(100, 100), 50, Brush.filled(RED));
          draw.polygon(List.of(new Point(0, 0), new Point(40, 0), new Point(0, 40)), BLUE);
        });

    assertThat(screen().shapesAt(70, 70))
        .map(DrawnShape::colour)
        .containsExactly(BLUE.colour(), RED);
    assertThat(kindsAt(60, 60)).containsExactly("rect");
    assertThat(kindsAt(15, 15)).containsExactly("rect", "poly");
    assertThat(kindsAt(25, 25)).containsExactly("rect");
  }

  @Test
  void aClipCutsWhatIsDrawnInsideItAndEndsEvenAfterAnError() {
    List<DrawnShape> shapes =
        drawn(
            draw -> {
              Runnable inside =
                  () -> {
                    draw.rect(new Box(0, 0, 100, 100), BLUE);
                    draw.text(500, 500, "outside");
                    draw.circle(new Point(0, 0), -1, BLUE);
                  };
              assertThatThrownBy(() -> draw.clipped(new Box(50, 60, 200, 200), inside));
              draw.text(500, 500, "after");
            });

    assertThat(shapes).map(DrawnShape::content).containsExactly("", "after");
    assertThat(shapes.get(0).bounds()).isEqualTo(new Box(50, 60, 50, 40));
  }

  @Test
  void aPlaceInTheWorldIsProjectedThroughTheCameraAndLeftOutBehindIt() {
    files.put("a.jpg", SampleAssets.picture("jpg", 40, 20));
    List<Optional<Point>> seen = new ArrayList<>();
    List<DrawnShape> shapes =
        drawn(
            draw -> {
              seen.add(draw.toScreen(new Vector(1, 2, 10)));
              seen.add(draw.toScreen(new Vector(0, 0, -1)));
              draw.worldCircle(new Vector(0, 0, 10), 1, BLUE);
              draw.worldImage(new Picture("a.jpg"), new Vector(0, 0, 5), 1, RED);
              draw.worldLine(new Vector(0, 0, 5), new Vector(0, 0, -5), BLUE);
              draw.worldText(new Vector(0, 0, -5), "behind", TextStyle.DEFAULT);
            });

    // At 10 m a metre is 540 / 10 pixels, and +X is to the left of one who faces +Z.
    assertThat(seen).containsExactly(Optional.of(new Point(960 - 54, 540 - 108)), Optional.empty());
    assertThat(shapes).hasSize(2);
    assertThat(shapes.get(0).size()).isCloseTo(54, within(1e-9));
    assertThat(shapes.get(1).bounds().width()).isCloseTo(216, within(1e-9));
  }

  @Test
  void aTextsSizeScalesWithTheWindowAndItsPlaceDoesNot() {
    screen().resize(3840, 2160);
    TextStyle style = TextStyle.DEFAULT.withSize(20).withAlign(TextStyle.Align.RIGHT);

    DrawnShape text = drawn(draw -> draw.text(draw.width(), 10, "abc", style)).get(0);

    assertThat(text.size()).isEqualTo(40);
    assertThat(text.bounds().x() + text.bounds().width()).isEqualTo(3840);
    assertThat(text.bounds().y()).isEqualTo(10);
  }

  @Test
  void theGamesOwnDetailsAreDrawnUnderTheirNames() {
    Box box = new Box(0, 0, 9, 9);
    List<DrawnShape> shapes =
        drawn(
            draw -> {
              draw.gradient(box, RED, RED, RED, RED);
              draw.image(GamePicture.ROUGH_TILE, box, RED, GamePicture.Fit.PANEL, 16);
              draw.loadingBoard(box, 26);
              draw.roughRect(box, RED, 7, 1);
              draw.scribble(box, 7, 1);
              draw.halftone(new Point(0, 0), 2, 3, RED);
            });

    assertThat(shapes)
        .map(it -> it.kind() + it.content())
        .containsExactly(
            "gradient",
            "game_imagerough_tile",
            "game_imageloading_board",
            "rough_rect",
            "scribble",
            "halftone");
    assertThat(shapes.get(5).bounds()).isEqualTo(new Box(0, 0, 14, 21));
  }

  @Test
  void aMissingPictureRaisesAndOneThatIsTooLargeIsOnlyWarnedOf() {
    files.put("big.png", SampleAssets.picture("png", 513, 1));
    Box box = new Box(0, 0, 9, 9);

    List<DrawnShape> shapes =
        drawn(
            draw -> {
              draw.image(new Picture("big.png"), box);
              draw.image(new Picture("gone.png"), box);
            });

    assertThat(shapes).isEmpty();
    assertThat(all(Happenings.Warned.class).get(0).what()).contains("513 x 1");
    assertThat(all(Happening.Failed.class).get(0).error()).contains("gone.png");
  }

  @Test
  void shapesPastFourThousandAreDropped() {
    assertThat(
            drawn(
                draw ->
                    IntStream.range(0, 4001).forEach(i -> draw.circle(new Point(i, 0), 1, BLUE))))
        .hasSize(4000);
  }
}
