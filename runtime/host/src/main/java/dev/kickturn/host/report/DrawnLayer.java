package dev.kickturn.host.report;

/** One of an animator's tracks in one update. */
public interface DrawnLayer {
  /** The id of the plugin that owns it. */
  String plugin();

  /** Its layer's path in the plugin, or {@code posture} for a track that code sets. */
  String layer();

  /** Seconds into the layer. */
  double time();

  /** Its own weight. Its share of a joint also depends on the other tracks. */
  double weight();

  boolean mirrored();

  /** Whether it is the same playing as one that an earlier update drew. */
  boolean continues(DrawnLayer earlier);

  /** Its layer, and whether that is mirrored, for a person. */
  default String label() {
    return layer() + (mirrored() ? ", mirrored" : "");
  }
}
