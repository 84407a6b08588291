package dev.kickturn.engine;

import java.util.Comparator;
import java.util.List;

/**
 * What a {@link Mixer} loads: content, with the settings that each of its tracks starts from.
 *
 * @param name how a {@link Replica} finds it
 * @param owner who may load it in a {@link Scene}; empty for anyone
 * @param markers are sorted by time, and one past the end is moved to it
 */
public record Asset(
    String name,
    Content content,
    String owner,
    Priority priority,
    Ending ending,
    List<Marker> markers) {
  public Asset {
    double end = content.duration();
    markers =
        markers.stream()
            .sorted(Comparator.comparingDouble(Marker::time))
            .map(it -> new Marker(it.kind(), Math.min(it.time(), end), it.name(), it.value()))
            .toList();
  }

  /** An asset that anyone may load, and that plays once at {@link Priority#ACTION}. */
  public static Asset of(String name, Content content) {
    return new Asset(name, content, "", Priority.ACTION, Ending.STOP, List.of());
  }

  public Asset withOwner(String owner) {
    return new Asset(name, content, owner, priority, ending, markers);
  }

  public Asset withPriority(Priority priority) {
    return new Asset(name, content, owner, priority, ending, markers);
  }

  public Asset withEnding(Ending ending) {
    return new Asset(name, content, owner, priority, ending, markers);
  }

  public Asset withMarkers(List<Marker> markers) {
    return new Asset(name, content, owner, priority, ending, markers);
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
}
