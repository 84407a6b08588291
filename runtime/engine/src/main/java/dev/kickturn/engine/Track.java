package dev.kickturn.engine;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One playing of an {@link Asset} on a {@link Mixer}, with its own clock and weight. Fades are in
 * seconds of the mixer's time, whatever the speed, and a fade of 0 is a cut.
 */
public final class Track {
  /** Seconds, where a method is given none. */
  public static final double DEFAULT_FADE = 0.1;

  private final Mixer mixer;
  private final Asset asset;
  private final Playhead playhead;
  private final Fade fade = new Fade();
  private List<TrackListener> listeners = List.of();
  private Sampler sampler;
  private Rig boundTo;
  private Priority priority;
  private Ending ending;
  private Mask mask;
  private double speed = 1;
  private Phase phase = Phase.IDLE;
  private long serial;

  private enum Phase {
    IDLE,
    PLAYING,
    FADING_OUT
  }

  Track(Mixer mixer, Asset asset) {
    this.mixer = mixer;
    this.asset = asset;
    playhead = new Playhead(this, asset);
    boundTo = mixer.rig();
    sampler = new Sampler(asset.content(), boundTo);
    priority = asset.priority();
    ending = asset.ending();
    mask = Mask.ALL;
  }

  /** Plays at full weight and normal speed, with the {@linkplain #DEFAULT_FADE default fade}. */
  public void play() {
    play(DEFAULT_FADE, 1, 1);
  }

  /**
   * Starts, or starts again, from a weight of 0.
   *
   * @param weight 0 or more; above 1 it matters against other tracks of its priority
   * @param speed if negative, the track runs backwards from its end
   */
  public void play(double fadeSeconds, double weight, double speed) {
    checkFade(fadeSeconds, weight);
    setSpeed(speed);
    fade.start(0, weight, fadeSeconds);
    playhead.rewind(speed >= 0);
    phase = Phase.PLAYING;
    serial = mixer.activate(this);
    announce(TrackListener::played);
  }

  /** Stops with the {@linkplain #DEFAULT_FADE default fade}. */
  public void stop() {
    stop(DEFAULT_FADE);
  }

  /** Fades out while the clock runs on. Does nothing unless the track is playing. */
  public void stop(double fadeSeconds) {
    checkFade(fadeSeconds, 0);
    if (isPlaying()) {
      fade.start(fade.weight(), 0, fadeSeconds);
      windDown();
    }
  }

  /** Ends it at once, also in the middle of fading out. */
  public void cut() {
    stop(0);
    if (phase == Phase.FADING_OUT) {
      fade.start(0, 0, 0);
      endIfFaded();
    }
  }

  /** Moves the weight. Does nothing unless the track is playing. */
  public void fadeTo(double weight, double fadeSeconds) {
    checkFade(fadeSeconds, weight);
    if (isPlaying()) {
      fade.start(fade.weight(), weight, fadeSeconds);
    }
  }

  /**
   * Jumps to a time, which is held to the content's length.
   *
   * @throws IllegalStateException unless the track is playing
   */
  public void seek(double seconds) {
    if (!isPlaying()) {
      throw new IllegalStateException(asset.name() + " must be playing to be moved");
    }
    playhead.jumpTo(Amounts.checkFinite("The time", seconds));
  }

  /** 0 pauses, and a negative speed runs backwards. */
  public void setSpeed(double speed) {
    this.speed = Amounts.checkFinite("The speed", speed);
  }

  /** Counts when the current pass ends. */
  public void setEnding(Ending ending) {
    this.ending = ending;
  }

  /** Counts from the next step on, with no fade. */
  public void setPriority(Priority priority) {
    this.priority = priority;
    mixer.rearrange();
  }

  /** Limits the track to some joints. On the others it uses none of the weight budget. */
  public void setMask(Mask mask) {
    this.mask = mask;
    mixer.rearrange();
  }

  /** Hears this track, before the mixer's listeners. */
  public void addListener(TrackListener listener) {
    listeners = Stream.concat(listeners.stream(), Stream.of(listener)).toList();
  }

  public void removeListener(TrackListener listener) {
    listeners = listeners.stream().filter(it -> !it.equals(listener)).toList();
  }

  /** Hands over the value of each event marker of this name. Returns the listener that it adds. */
  public TrackListener onMarker(String name, Consumer<String> handler) {
    TrackListener listener =
        new TrackListener() {
          @Override
          public void reached(Track track, Marker marker) {
            if (marker.kind() == Marker.Kind.EVENT && marker.name().equals(name)) {
              handler.accept(marker.value());
            }
          }
        };
    addListener(listener);
    return listener;
  }

  public Asset asset() {
    return asset;
  }

  /** False from the moment that it begins to fade out. */
  public boolean isPlaying() {
    return phase == Phase.PLAYING;
  }

  /** Seconds into the content. */
  public double time() {
    return playhead.time();
  }

  /** Its own weight now. Its share of a joint also depends on the other tracks. */
  public double weight() {
    return fade.weight();
  }

  /** The weight that it fades to. */
  public double targetWeight() {
    return fade.target();
  }

  public double speed() {
    return speed;
  }

  public Ending ending() {
    return ending;
  }

  public Priority priority() {
    return priority;
  }

  public Mask mask() {
    return mask;
  }

  /** Rises with each start of any of the mixer's tracks. */
  long serial() {
    return serial;
  }

  Sampler sampler() {
    if (!boundTo.equals(mixer.rig())) {
      boundTo = mixer.rig();
      sampler = new Sampler(asset.content(), boundTo);
    }
    return sampler;
  }

  void advance(double seconds) {
    if (phase == Phase.IDLE) {
      return;
    }
    boolean forwards = speed > 0;
    double pace = Math.abs(speed);
    double untilEnd =
        pace == 0 ? seconds : Math.min(seconds, playhead.distanceToEnd(forwards) / pace);
    double weightAtEnd = fade.weightAfter(untilEnd);
    fade.advance(seconds);
    if (pace > 0
        && playhead.run(seconds * pace, forwards)
        && isPlaying()
        && ending == Ending.STOP) {
      fade.start(weightAtEnd, 0, mixer.endFade());
      fade.advance(seconds - untilEnd);
      windDown();
    } else {
      endIfFaded();
    }
  }

  TrackState state() {
    return new TrackState(
        serial,
        asset.name(),
        isPlaying(),
        time(),
        speed,
        weight(),
        targetWeight(),
        fade.secondsLeft(),
        priority,
        ending,
        mask);
  }

  void restore(TrackState state) {
    if (phase == Phase.IDLE || (state.playing() && !isPlaying())) {
      play(0, state.weight(), state.speed());
    }
    if (priority != state.priority() || !mask.equals(state.mask())) {
      setPriority(state.priority());
      setMask(state.mask());
    }
    ending = state.ending();
    speed = state.speed();
    if (state.time() != time()) {
      playhead.jumpTo(state.time());
    }
    fade.start(state.weight(), state.targetWeight(), state.fadeLeft());
    if (isPlaying() && !state.playing()) {
      windDown();
    }
  }

  boolean hasListeners() {
    return !listeners.isEmpty() || !mixer.listeners().isEmpty();
  }

  void announce(BiConsumer<TrackListener, Track> event) {
    List<TrackListener> own = listeners;
    List<TrackListener> shared = mixer.listeners();
    for (int i = 0; i < own.size() + shared.size(); i++) {
      event.accept(i < own.size() ? own.get(i) : shared.get(i - own.size()), this);
    }
  }

  /** Not through a lambda, which would allocate. */
  void announce(Marker marker) {
    List<TrackListener> own = listeners;
    List<TrackListener> shared = mixer.listeners();
    for (int i = 0; i < own.size() + shared.size(); i++) {
      (i < own.size() ? own.get(i) : shared.get(i - own.size())).reached(this, marker);
    }
  }

  private void windDown() {
    phase = Phase.FADING_OUT;
    announce(TrackListener::stopped);
    endIfFaded();
  }

  private void endIfFaded() {
    if (phase == Phase.FADING_OUT && fade.secondsLeft() == 0) {
      phase = Phase.IDLE;
      playhead.jumpTo(time());
      mixer.deactivate(this);
      announce(TrackListener::ended);
    }
  }

  private static void checkFade(double seconds, double weight) {
    Amounts.checkNotNegative("A fade's time", seconds);
    Amounts.checkNotNegative("A weight", weight);
  }
}
