package dev.kickturn.host.internal.report;

import dev.kickturn.engine.Rotation;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Posed;
import java.util.List;
import java.util.SortedMap;

public record PosedJoints(
    String plugin, SortedMap<Integer, Rotation> joints, List<DrawnLayer> layers) implements Posed {
  /** The serial is the animator's, and tells two playings of one layer apart. */
  public record Track(
      String plugin, int serial, String layer, double time, double weight, boolean mirrored)
      implements DrawnLayer {
    @Override
    public boolean continues(DrawnLayer earlier) {
      return earlier instanceof Track other
          && serial == other.serial
          && plugin.equals(other.plugin)
          && layer.equals(other.layer);
    }
  }
}
