package dev.kickturn.host.internal.slices.drawing;

import dev.kickturn.engine.Vector3;
import java.util.List;

/**
 * Where in the world a shape is, so that it can be drawn for another camera than the game's.
 *
 * @param places one for each of its points; none for a shape on the screen
 * @param metres a circle's radius or a picture's height
 */
public record Anchors(List<Vector3> places, double metres) {
  static final Anchors NONE = new Anchors(List.of(), 0);
}
