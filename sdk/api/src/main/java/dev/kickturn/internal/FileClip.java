package dev.kickturn.internal;

import dev.kickturn.Clip;
import dev.kickturn.PackagedClip;
import dev.kickturn.Stance;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A constant of the generated {@code Clips} class. A mark that is not set is negative. */
public record FileClip(
    String name,
    double duration,
    int frames,
    int joints,
    double takeoffMark,
    double landingMark,
    boolean hasBoard,
    @Nullable Stance knownStance)
    implements PackagedClip {

  public FileClip(
      String name,
      double duration,
      int frames,
      int joints,
      double takeoffMark,
      double landingMark,
      boolean hasBoard) {
    this(name, duration, frames, joints, takeoffMark, landingMark, hasBoard, null);
  }

  @Override
  public Optional<Stance> stance() {
    return Optional.ofNullable(knownStance);
  }

  @Override
  public OptionalDouble takeoff() {
    return mark(takeoffMark);
  }

  @Override
  public OptionalDouble landing() {
    return mark(landingMark);
  }

  private static OptionalDouble mark(double seconds) {
    return seconds < 0 ? OptionalDouble.empty() : OptionalDouble.of(seconds);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Clip that && name.equals(that.name());
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
