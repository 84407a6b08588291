package dev.kickturn.engine;

import java.util.Comparator;
import java.util.List;

/**
 * What a {@link Mixer} loads: content, with the settings that each of its tracks starts from.
 * Immutable, so mixers and threads may share one.
 */
public final class Asset {
  private final String name;
  private final Content content;
  private final String owner;
  private final Priority priority;
  private final Ending ending;
  private final List<Marker> markers;

  private Asset(
      String name,
      Content content,
      String owner,
      Priority priority,
      Ending ending,
      List<Marker> markers) {
    this.name = name;
    this.content = content;
    this.owner = owner;
    this.priority = priority;
    this.ending = ending;
    this.markers = markers;
  }

  /** An asset that anyone may load, and that plays once at {@link Priority#ACTION}. */
  public static Asset of(String name, Content content) {
    return new Asset(name, content, "", Priority.ACTION, Ending.STOP, List.of());
  }

  /** This asset for the {@link Scene}s of one owner, or with an empty one for all. */
  public Asset withOwner(String owner) {
    return new Asset(name, content, owner, priority, ending, markers);
  }

  public Asset withPriority(Priority priority) {
    return new Asset(name, content, owner, priority, ending, markers);
  }

  public Asset withEnding(Ending ending) {
    return new Asset(name, content, owner, priority, ending, markers);
  }

  /** This asset with these markers in place of its own. One past the end is moved to it. */
  public Asset withMarkers(List<Marker> markers) {
    double end = content.duration();
    List<Marker> sorted =
        markers.stream()
            .sorted(Comparator.comparingDouble(Marker::time))
            .map(it -> new Marker(it.kind(), Math.min(it.time(), end), it.name(), it.value()))
            .toList();
    return new Asset(name, content, owner, priority, ending, sorted);
  }

  /** How a {@link Replica} finds it. */
  public String name() {
    return name;
  }

  public Content content() {
    return content;
  }

  /** Who may load it in a {@link Scene}; empty for anyone. */
  public String owner() {
    return owner;
  }

  public Priority priority() {
    return priority;
  }

  public Ending ending() {
    return ending;
  }

  /** Sorted by time; those of one time are in the order given. */
  public List<Marker> markers() {
    return markers;
  }

  /**
   * The time of the earliest keyframe of this name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public double timeOfKey(String key) {
    return markers.stream()
        .filter(it -> it.kind() == Marker.Kind.KEY && it.name().equals(key))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name + " has no keyframe \"" + key + "\""))
        .time();
  }

  @Override
  public String toString() {
    return name;
  }
}
