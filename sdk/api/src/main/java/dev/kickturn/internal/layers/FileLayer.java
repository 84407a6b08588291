package dev.kickturn.internal.layers;

import dev.kickturn.layers.Layer;
import java.util.List;
import java.util.OptionalDouble;

/** A constant of the generated {@code Layers} class. A mark that is not set is negative. */
public final class FileLayer implements Layer {
  /** Where the file has its numbers of joints and of frames, and then the joints' own numbers. */
  public static final int JOINTS_AT = 4;

  public static final int FRAMES_AT = 8;
  public static final int NUMBERS_AT = 12;

  /** Of one joint in one frame. */
  public static final int ROTATION_BYTES = 16;

  final double takeoffMark;
  final double landingMark;
  final Marker[] marked;
  private final String name;
  private final double duration;
  private final boolean additive;

  public FileLayer(
      String name,
      double duration,
      double takeoff,
      double landing,
      boolean additive,
      Marker... markers) {
    this.name = name;
    this.duration = duration;
    this.additive = additive;
    takeoffMark = takeoff;
    landingMark = landing;
    marked = markers;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public double duration() {
    return duration;
  }

  @Override
  public OptionalDouble takeoff() {
    return takeoffMark < 0 ? OptionalDouble.empty() : OptionalDouble.of(takeoffMark);
  }

  @Override
  public OptionalDouble landing() {
    return landingMark < 0 ? OptionalDouble.empty() : OptionalDouble.of(landingMark);
  }

  @Override
  public boolean isAdditive() {
    return additive;
  }

  @Override
  public List<Marker> markers() {
    return List.of(marked);
  }

  @Override
  public String toString() {
    return name;
  }
}
