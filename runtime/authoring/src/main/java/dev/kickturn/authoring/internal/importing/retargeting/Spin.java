package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.engine.Rotation;
import dev.kickturn.formats.internal.Text;
import java.util.List;

/** A turn that frames cannot hold, since the game takes the short way from each to the next. */
public final class Spin {
  private static final double ROUNDING = 1e-4;

  private Spin() {}

  /**
   * Whether a joint gets half a turn or more from where it began. Just half a turn in one hop has
   * no direction to lose, so that is a cut and no spin.
   *
   * @param way its rotations in one frame, at moments after that, and in the next frame
   */
  public static boolean outruns(List<Rotation> way) {
    Rotation start = way.get(0).normalised();
    Rotation before = start;
    double sign = 1;
    for (Rotation stored : way) {
      Rotation next = stored.normalised();
      if (Math.abs(before.dot(next)) < ROUNDING) {
        return false;
      }
      sign *= Math.signum(before.dot(next));
      if (sign * start.dot(next) < ROUNDING) {
        return true;
      }
      before = next;
    }
    return false;
  }

  public static String warning(String joint, double seconds) {
    return ("at %s, %s turns half a turn or more between two frames, and will seem to turn less or"
            + " backwards; slow it down in a recipe, or raise the rate")
        .formatted(Text.seconds(seconds), joint);
  }
}
