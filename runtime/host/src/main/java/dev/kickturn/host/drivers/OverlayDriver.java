package dev.kickturn.host.drivers;

import dev.kickturn.host.report.DrawnShape;
import java.util.List;

/** The screen that plugins draw on. It is 1920 by 1080 until it is resized. */
public interface OverlayDriver {
  /** What was drawn in the last update, from the bottom up. */
  List<DrawnShape> shapes();

  /** The filled shapes, texts and pictures that cover a pixel, from the bottom up. */
  List<DrawnShape> shapesAt(double x, double y);

  /** Gives the window another size. */
  void resize(int width, int height);
}
