package dev.kickturn.host.internal.slices.audio;

import dev.kickturn.Vector;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.report.PlayedSound;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sound that a plugin has started. */
final class Voice implements PlayedSound {
  private final String plugin;
  private final String sound;
  private double secondsLeft;
  private double volume = 1;
  private double pitch = 1;
  private @Nullable Vector position;

  /** The seconds are at a pitch of 1, and infinite for a loop. */
  Voice(String plugin, String sound, double seconds) {
    this.plugin = plugin;
    this.sound = sound;
    secondsLeft = seconds;
  }

  @Override
  public String plugin() {
    return plugin;
  }

  @Override
  public String sound() {
    return sound;
  }

  @Override
  public double volume() {
    return volume;
  }

  @Override
  public double pitch() {
    return pitch;
  }

  @Override
  public Optional<Vector> position() {
    return Optional.ofNullable(position);
  }

  @Override
  public String toString() {
    return sound;
  }

  /** What is left out stays as it is, and a fault changes nothing. */
  Voice set(Argument options) {
    double nextVolume = options.field("volume").or(volume).number(0, 1);
    double nextPitch = options.field("pitch").or(pitch).number(0.25, 4);
    options.field("range").or(40).number(1, 500);
    options.field("throttle").or(0).number(0, 1);
    options.field("speed").or(0).number(0, 200);
    Argument place = options.field("position");
    if (!place.isNil()) {
      position = "skater".equals(place.value()) ? null : Tables.vector(place.vector());
    }
    volume = nextVolume;
    pitch = nextPitch;
    return this;
  }

  /** Returns whether it has ended. */
  boolean advance(double seconds) {
    secondsLeft -= seconds * pitch;
    return secondsLeft <= 0;
  }
}
