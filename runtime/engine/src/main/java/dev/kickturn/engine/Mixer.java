package dev.kickturn.engine;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Blends tracks into one pose. On each joint the priorities take weight from the top down until it
 * totals 1, and the {@linkplain #base() base pose} gets the rest. Not for sharing between threads.
 *
 * <p>A step allocates nothing, unless a track has started, ended, or changed its mask or priority.
 */
public final class Mixer {
  private final @Nullable Scene scene;
  private Rig rig;
  private Pose base;
  private Pose pose;
  private Blender blender;
  private List<TrackListener> listeners = List.of();

  /** Replaced and never changed, so that a listener may start and stop tracks during a step. */
  private Track[] active = {};

  private @Nullable Arrangement arrangement;
  private long starts;
  private double endFade = 0.3;
  private boolean stepping;

  /** A mixer that its caller steps. A {@link Scene} makes those that it steps itself. */
  public Mixer(Rig rig) {
    this(rig, null);
  }

  Mixer(Rig rig, @Nullable Scene scene) {
    this.scene = scene;
    this.rig = rig;
    base = rig.restPose();
    pose = rig.restPose();
    blender = new Blender(rig.joints());
  }

  /**
   * A new track, which is not playing. The mixer holds it only while it plays or fades.
   *
   * @throws IllegalArgumentException if the asset belongs to someone else than the scene
   */
  public Track load(Asset asset) {
    if (scene != null && !asset.owner().isEmpty() && !asset.owner().equals(scene.owner())) {
      throw new IllegalArgumentException(
          "%s belongs to \"%s\", but the scene to \"%s\""
              .formatted(asset.name(), asset.owner(), scene.owner()));
    }
    return new Track(this, asset);
  }

  /**
   * Advances the tracks by 0 or more seconds, and writes the {@link #pose()}.
   *
   * @throws IllegalStateException if a running scene steps this mixer
   */
  public void step(double seconds) {
    if (scene != null && scene.isRunning()) {
      throw new IllegalStateException("A mixer cannot be stepped by hand while its scene runs");
    }
    advance(seconds);
  }

  /** The result of the last step. The caller may change it; the next step writes all of it. */
  public Pose pose() {
    return pose;
  }

  /** The pose under all tracks, at first the rig's rest pose. The caller may change it. */
  public Pose base() {
    return base;
  }

  /** The frame of the {@link Flipbook} with the most weight; of equals, the one started last. */
  public OptionalInt spriteFrame() {
    int frame = arrangement().spriteFrame();
    return frame == Arrangement.NO_SPRITE ? OptionalInt.empty() : OptionalInt.of(frame);
  }

  /** The tracks that play or fade out, in the order that they were started. */
  public List<Track> tracks() {
    return List.of(active);
  }

  public Rig rig() {
    return rig;
  }

  /**
   * Binds every track to other joints, and makes a new pose and base. If there are none, the next
   * step stops every track.
   */
  public void setRig(Rig rig) {
    this.rig = rig;
    base = rig.restPose();
    pose = rig.restPose();
    blender = new Blender(rig.joints());
    rearrange();
  }

  /** Sets the seconds over which a track fades out at its {@link Ending#STOP}; at first 0.3. */
  public void setEndFade(double seconds) {
    endFade = Amounts.checkNotNegative("A fade's time", seconds);
  }

  /** Hears every track, after the track's own listeners. */
  public void addListener(TrackListener listener) {
    listeners = Stream.concat(listeners.stream(), Stream.of(listener)).toList();
  }

  public void removeListener(TrackListener listener) {
    listeners = listeners.stream().filter(it -> !it.equals(listener)).toList();
  }

  void advance(double seconds) {
    Amounts.checkNotNegative("A step", seconds);
    if (stepping) {
      throw new IllegalStateException("A listener cannot step the mixer that calls it");
    }
    stepping = true;
    try {
      long startedBefore = starts;
      for (Track track : active) {
        if (rig.joints() == 0) {
          track.cut();
        } else if (track.serial() <= startedBefore) {
          track.advance(seconds);
        }
      }
    } finally {
      stepping = false;
    }
    arrangement().blend(base, pose, blender);
  }

  /** Returns the number of this start. */
  long activate(Track track) {
    deactivate(track);
    active = Arrays.copyOf(active, active.length + 1);
    active[active.length - 1] = track;
    return ++starts;
  }

  void deactivate(Track track) {
    active = Arrays.stream(active).filter(it -> !it.equals(track)).toArray(Track[]::new);
    rearrange();
  }

  void rearrange() {
    arrangement = null;
  }

  List<TrackListener> listeners() {
    return listeners;
  }

  double endFade() {
    return endFade;
  }

  private Arrangement arrangement() {
    if (arrangement == null) {
      arrangement = new Arrangement(active, rig.joints());
    }
    return arrangement;
  }
}
