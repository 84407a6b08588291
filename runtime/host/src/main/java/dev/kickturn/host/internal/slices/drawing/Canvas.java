package dev.kickturn.host.internal.slices.drawing;

import dev.kickturn.Colour;
import dev.kickturn.Vector;
import dev.kickturn.drawing.Box;
import dev.kickturn.drawing.GamePicture;
import dev.kickturn.drawing.Point;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.assets.Images;
import dev.kickturn.host.internal.slices.BodyParts;
import dev.kickturn.host.internal.slices.CameraSlice;
import dev.kickturn.host.internal.slices.SkaterSlice;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.SimulatedObject;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.Limits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One plugin's drawing handle: it checks each call, and turns it into a shape on the screen. */
final class Canvas {
  private static final double REACH = 1e6;
  private static final double DOT_SPACING = 7;
  private static final List<String> GAME_PICTURES =
      Stream.of(GamePicture.values()).map(GameNames::of).toList();

  private final Guest plugin;
  private final OverlaySlice screen;
  private final Pictures pictures;
  private final SimulatedObject handle = new SimulatedObject();
  private @Nullable Frame frame;

  Canvas(Guest plugin, OverlaySlice screen) {
    this.plugin = plugin;
    this.screen = screen;
    pictures = new Pictures(plugin, screen);
    handle.define("size", it -> new Vector(screen.width(), screen.height(), 0));
    handle.define("measure", this::measure);
    handle.define("world_to_screen", it -> seen(it.at(0)).map(Tables::vector).orElse(null));
    shape("text", it -> add(text(it, point(it.at(0)))));
    shape("world_text", this::worldText);
    shape("rect", it -> add(box(it, 0, "", style(it, 2), style(it, 2).fill())));
    shape("line", it -> add(outline(it, corners(it, 0), style(it, 2))));
    shape("world_line", this::worldLine);
    shape("circle", it -> add(circle(it, point(it.at(0)), radius(it))));
    shape("world_circle", this::worldCircle);
    shape("poly", this::polygon);
    shape("gradient", this::gradient);
    shape("image", this::image);
    shape("world_image", this::worldImage);
    shape("game_image", this::gameImage);
    shape("rough_rect", this::rough);
    shape("scribble", this::rough);
    shape("halftone", this::halftone);
    shape("skeleton", this::skeleton);
    shape("clip", this::clip);
  }

  /** Runs the plugin's handlers. */
  Frame draw() {
    Frame drawn = new Frame();
    frame = drawn;
    plugin.fire("draw", handle);
    frame = null;
    return drawn;
  }

  private void shape(String method, Consumer<Arguments> drawing) {
    handle.defineAction(
        method,
        arguments -> {
          frame();
          drawing.accept(arguments);
        });
  }

  private Frame frame() {
    if (frame == null) {
      throw new IllegalArgumentException("the screen can be drawn on only inside a draw handler");
    }
    return frame;
  }

  private Vector measure(Arguments call) {
    Box box = style(call, 1).measure(checked(call.at(0)));
    return Tables.vector(new Vector3(box.width(), box.height(), 0));
  }

  private Shape text(Arguments call, Point at) {
    String text = checked(call.at(1));
    Style style = style(call, 2);
    Box size = style.measure(text);
    Box bounds =
        new Box(at.x() - style.anchor() * size.width(), at.y(), size.width(), size.height());
    return shapeOf(call, bounds, List.of(at), text, style, true, style.size());
  }

  private void worldText(Arguments call) {
    measure(new Arguments(call.call(), call.values().subList(1, call.values().size())));
    seen(call.at(0)).ifPresent(at -> add(text(call, flat(at)).at(anchors(0, call.at(0)))));
  }

  private void worldLine(Arguments call) {
    Style style = style(call, 2);
    List<Point> ends =
        Stream.of(call.at(0), call.at(1))
            .flatMap(it -> seen(it).stream())
            .map(Canvas::flat)
            .toList();
    if (ends.size() == 2) {
      add(outline(call, ends, style).at(anchors(0, call.at(0), call.at(1))));
    }
  }

  private Shape circle(Arguments call, Point centre, double radius) {
    Style style = style(call, 2);
    Box bounds = Box.around(centre, 2 * radius, 2 * radius);
    return shapeOf(call, bounds, List.of(centre), "", style, style.fill(), radius);
  }

  private void worldCircle(Arguments call) {
    double metres = radius(call);
    style(call, 2);
    seen(call.at(0))
        .ifPresent(
            at ->
                add(
                    circle(call, flat(at), metres * pixelsAMetre(at))
                        .at(anchors(metres, call.at(0)))));
  }

  private void polygon(Arguments call) {
    List<Point> points = call.at(0).items().stream().map(Canvas::point).toList();
    Limits.checkRange("the number of points", points.size(), 3, 64);
    add(outline(call, points, style(call, 1)));
  }

  private void gradient(Arguments call) {
    List<Colour> corners = call.at(2).items().stream().map(Style::colour).toList();
    if (corners.size() < 4) {
      throw call.at(2).fault("must have four colours");
    }
    List<Point> points = corners(call, 0);
    add(shapeOf(call, Shape.boundsOf(points), points, "", Style.filled(corners), true, 0));
  }

  private void image(Arguments call) {
    Style style = style(call, 3);
    corners(call, 1);
    pictures.size(call.at(0)).ifPresent(any -> add(box(call, 1, call.at(0).text(), style, true)));
  }

  private void worldImage(Arguments call) {
    Optional<Images.Size> size = pictures.size(call.at(0));
    Optional<Vector3> at = seen(call.at(1));
    double metres = call.at(2).number(Double.MIN_VALUE, 1000);
    Style style = style(call, 3);
    if (size.isPresent() && at.isPresent()) {
      double height = metres * pixelsAMetre(at.get());
      Box bounds =
          Box.around(flat(at.get()), height * size.get().width() / size.get().height(), height);
      add(
          shapeOf(call, bounds, List.of(flat(at.get())), call.at(0).text(), style, true, 0)
              .at(anchors(metres, call.at(1))));
    }
  }

  private void gameImage(Arguments call) {
    String name = call.at(0).word(GAME_PICTURES);
    call.at(3).field("fit").or("contain").word(List.of("contain", "shape", "panel"));
    call.at(3).field("edge").or(0).finite();
    Argument number = call.at(3).field("frame");
    if (!number.isNil() && !name.equals("loading_board")) {
      throw number.fault("is only for loading_board");
    }
    number.or(0).number(0, 26);
    add(box(call, 1, name, style(call, 3), true));
  }

  private void rough(Arguments call) {
    call.at(2).field("seed").or(1).number(0, 0xFFFFFFFFL);
    call.at(2).field("scale").or(1).finite();
    add(box(call, 0, "", style(call, 2), true));
  }

  private void halftone(Arguments call) {
    Point at = point(call.at(0));
    List<Point> points =
        List.of(
            at,
            at.moved(
                DOT_SPACING * call.at(1).number(1, 64), DOT_SPACING * call.at(2).number(1, 64)));
    add(shapeOf(call, Shape.boundsOf(points), points, "", style(call, 3), true, 0));
  }

  /** Each part is shown as a point at the skater, since the game's model is not public. */
  private void skeleton(Arguments call) {
    double opacity = call.at(1).or(1).number(0, 1);
    Optional<Point> at =
        project(SkaterSlice.placement(plugin.world()).position()).map(Canvas::flat);
    for (Map.Entry<Argument, Argument> paint : call.at(0).entries()) {
      String part = paint.getKey().word(BodyParts.NAMES);
      Colour colour = Style.colour(paint.getValue());
      if (at.isPresent() && screen.hasSkeleton()) {
        Style faded = Style.filled(List.of(colour.withOpacity(colour.opacity() * opacity)));
        add(shapeOf(call, Box.around(at.get(), 0, 0), List.of(at.get()), part, faded, true, 0));
      }
    }
  }

  private void clip(Arguments call) {
    if (call.at(0).isNil()) {
      frame().endClip();
    } else {
      frame().startClip(Shape.boundsOf(corners(call, 0)));
    }
  }

  private Shape box(Arguments call, int first, String content, Style style, boolean filled) {
    List<Point> points = corners(call, first);
    return shapeOf(call, Shape.boundsOf(points), points, content, style, filled, style.thickness());
  }

  private Shape outline(Arguments call, List<Point> points, Style style) {
    boolean filled = style.fill() && points.size() > 2;
    return shapeOf(call, Shape.boundsOf(points), points, "", style, filled, style.thickness());
  }

  private Shape shapeOf(
      Arguments call,
      Box bounds,
      List<Point> points,
      String content,
      Style style,
      boolean filled,
      double size) {
    return new Shape(
        plugin.id(),
        call.call(),
        bounds,
        bounds,
        points,
        content,
        style,
        filled,
        size,
        Anchors.NONE);
  }

  private void add(Shape shape) {
    frame().add(shape);
  }

  private static Anchors anchors(double metres, Argument... places) {
    return new Anchors(Stream.of(places).map(it -> it.vector(REACH)).toList(), metres);
  }

  private Style style(Arguments call, int index) {
    return Style.of(call.at(index), screen.height() / 1080.0);
  }

  /** Pixels and a depth; empty if it is behind the camera, or too far out to be drawn. */
  private Optional<Vector3> seen(Argument place) {
    return project(place.vector(REACH));
  }

  private Optional<Vector3> project(Vector3 place) {
    Vector3 view = plugin.world().get(CameraSlice.class).inView(place);
    double scale = pixelsAMetre(view);
    return Optional.of(
            new Vector3(
                screen.width() / 2.0 + view.x() * scale,
                screen.height() / 2.0 - view.y() * scale,
                view.z()))
        .filter(it -> it.z() > 0 && Math.abs(it.x()) <= REACH && Math.abs(it.y()) <= REACH);
  }

  private double pixelsAMetre(Vector3 atDepth) {
    double fov = Math.toRadians(plugin.world().get(CameraSlice.class).view().fov());
    return screen.height() / 2.0 / (atDepth.z() * StrictMath.tan(fov / 2));
  }

  private static String checked(Argument text) {
    return Arguments.checkLength("the text", text.text(), 0, Limits.HUD_TEXT_BYTES);
  }

  private static double radius(Arguments call) {
    return call.at(1).number(0, REACH);
  }

  private static List<Point> corners(Arguments call, int first) {
    return List.of(point(call.at(first)), point(call.at(first + 1)));
  }

  private static Point point(Argument given) {
    return flat(given.vector(REACH));
  }

  private static Point flat(Vector3 place) {
    return new Point(place.x(), place.y());
  }
}
