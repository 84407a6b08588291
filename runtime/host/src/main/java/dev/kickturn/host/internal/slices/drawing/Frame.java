package dev.kickturn.host.internal.slices.drawing;

import dev.kickturn.drawing.Box;
import dev.kickturn.formats.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** What one plugin draws in one update, within the game's limits. */
final class Frame {
  private static final int MOST_SHAPES = 4000;
  private static final int MOST_TEXT_BYTES = 64 * 1024;
  private static final int DEEPEST_CLIP = 16;

  private final List<Shape> shapes = new ArrayList<>();
  private final Deque<Box> clips = new ArrayDeque<>();
  private int textBytes;

  List<Shape> shapes() {
    return shapes;
  }

  List<String> texts() {
    return shapes.stream().filter(Frame::isText).map(Shape::content).toList();
  }

  void add(Shape shape) {
    int bytes = isText(shape) ? Text.bytes(shape.content()) : 0;
    if (shapes.size() < MOST_SHAPES && textBytes + bytes <= MOST_TEXT_BYTES) {
      textBytes += bytes;
      Optional<Shape> seen = Optional.of(shape);
      for (Box clip : clips) {
        seen = seen.flatMap(it -> it.clippedTo(clip));
      }
      seen.ifPresent(shapes::add);
    }
  }

  void startClip(Box box) {
    if (clips.size() == DEEPEST_CLIP) {
      throw new IllegalArgumentException("clips nest at most " + DEEPEST_CLIP + " deep");
    }
    clips.push(box);
  }

  void endClip() {
    clips.poll();
  }

  private static boolean isText(Shape shape) {
    return shape.kind().endsWith("text");
  }
}
