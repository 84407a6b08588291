package dev.kickturn.host.report;

import dev.kickturn.engine.Rotation;
import java.util.List;
import java.util.SortedMap;

/** What a plugin's pose did to the skater in one update. */
public interface Posed {
  /** The id of the plugin that has the pose. */
  String plugin();

  /** The local rotation of each posed joint as drawn, by its number. */
  SortedMap<Integer, Rotation> joints();

  /**
   * The animator's tracks that have any weight, in the order started. A pose made otherwise has
   * none.
   */
  List<DrawnLayer> layers();
}
