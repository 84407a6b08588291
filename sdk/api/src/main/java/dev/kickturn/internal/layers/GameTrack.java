package dev.kickturn.internal.layers;

import dev.kickturn.Joint;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Handle;
import dev.kickturn.layers.Ending;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Priority;
import dev.kickturn.layers.Track;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Track}. Its open fields are what blending reads for each joint. */
@SuppressWarnings("EnumOrdinal") // Priorities are declared in the order in which they rank.
class GameTrack implements Track {
  private static final double DEFAULT_FADE = 0.1;
  private static final double DEFAULT_END_FADE = 0.3;
  private static final double ROUNDING = 1e-9;

  final Frames frames;
  final int serial;
  final @Nullable Object file;
  double weight;
  int rank = Priority.ACTION.ordinal();
  boolean mirrored;

  /** Whether it has any joint that the game can show. */
  boolean isShown;

  /** The offsets of the frames around its time, and how far it is from one to the other. */
  double before;

  double after;
  double between;

  private final GameAnimator animator;
  private final Playhead playhead;
  private final List<Runnable> whenStopped = new ArrayList<>();
  private final List<Runnable> whenEnded = new ArrayList<>();
  private Joint @Nullable [] mask;
  private boolean stopsAtEnd;
  private boolean playing = true;
  private boolean ended;
  private double target = 1;
  private double fadeLeft = DEFAULT_FADE;
  private double endFade = DEFAULT_END_FADE;

  GameTrack(GameAnimator animator, Frames frames, int serial) {
    this.animator = animator;
    this.frames = frames;
    this.serial = serial;
    file = Handle.rawOf(frames.file);
    playhead = new Playhead(frames.layer);
    stopsAtEnd = frames.layer.duration() > 0;
  }

  @Override
  public Track fadeIn(double seconds) {
    fadeTo(target, seconds);
    weight = playing && seconds > 0 ? 0 : weight;
    return this;
  }

  @Override
  public Track fadeOut(double seconds) {
    endFade = Limits.checkAtLeast("a fade's time", seconds, 0);
    return this;
  }

  @Override
  public Track weight(double weight) {
    return fadeTo(weight, fadeLeft);
  }

  @Override
  public Track fadeTo(double weight, double seconds) {
    Limits.checkAtLeast("a weight", weight, 0);
    Limits.checkAtLeast("a fade's time", seconds, 0);
    if (playing) {
      target = weight;
      fadeLeft = seconds;
      fade(0);
    }
    return this;
  }

  @Override
  public Track priority(Priority priority) {
    rank = priority.ordinal();
    return rearranged();
  }

  @Override
  public Track mask(Joint... roots) {
    mask = roots.clone();
    return rearranged();
  }

  @Override
  public Track mirror(boolean mirrored) {
    boolean same = this.mirrored == mirrored;
    this.mirrored = mirrored;
    return same ? this : rearranged();
  }

  @Override
  public Track speed(double speed) {
    playhead.setSpeed(checkFinite("a speed", speed));
    return this;
  }

  @Override
  public Track ending(Ending ending) {
    playhead.loops = ending == Ending.LOOP;
    stopsAtEnd = ending == Ending.STOP;
    return this;
  }

  @Override
  public Track loop() {
    playhead.loops = true;
    stopsAtEnd = false;
    return this;
  }

  @Override
  public Track seek(double seconds) {
    playhead.jumpTo(checkFinite("a time", seconds));
    return this;
  }

  @Override
  public Track onMarker(String name, Runnable handler) {
    playhead.listen(name, handler);
    return this;
  }

  @Override
  public Track onLoop(Runnable handler) {
    playhead.listen(null, handler);
    return this;
  }

  @Override
  public Track onStop(Runnable handler) {
    whenStopped.add(handler);
    return this;
  }

  @Override
  public Track onEnd(Runnable handler) {
    whenEnded.add(handler);
    return this;
  }

  @Override
  public Track crossFadeTo(Layer next, double seconds) {
    GameTrack track = animator.play(next);
    track.rank = rank;
    track.mask = mask;
    track.mirrored = mirrored;
    stop(seconds);
    return track.fadeIn(seconds);
  }

  @Override
  public void stop() {
    stop(DEFAULT_FADE);
  }

  @Override
  public void stop(double seconds) {
    fadeTo(0, seconds);
    if (playing) {
      windDown();
    }
  }

  @Override
  public boolean isPlaying() {
    return playing;
  }

  @Override
  public double time() {
    return playhead.time;
  }

  @Override
  public double weight() {
    return weight;
  }

  /** Offers the poser each of its rotations. */
  void arrange(Poser poser) {
    for (int index = 0; index < frames.joints; index++) {
      offer(poser, frames.joint(index), index, frames.layer.isAdditive());
    }
  }

  final void offer(Poser poser, int ownJoint, int index, boolean additive) {
    int joint = mirrored ? MainJoints.partnerOf(ownJoint) : ownJoint;
    if (isInMask(joint)) {
      isShown |= poser.add(joint, this, index * FileLayer.ROTATION_BYTES, additive);
    }
  }

  final Track rearranged() {
    animator.rearrange();
    return this;
  }

  final void advance(double seconds) {
    if (ended) {
      return;
    }
    double weightBefore = weight;
    double fadeBefore = fadeLeft;
    fade(seconds);
    double pastEnd = playhead.advance(seconds);
    if (pastEnd >= 0 && playing && stopsAtEnd) {
      // The fade out begins at the end itself, which lies within this tick.
      weight = weightBefore;
      fadeLeft = fadeBefore;
      fade(seconds - pastEnd);
      fadeTo(0, endFade);
      fade(pastEnd);
      windDown();
    } else {
      endIfFaded();
    }
  }

  final void findFrames() {
    double last = frames.count - 1;
    double place = last == 0 ? 0 : playhead.time / frames.layer.duration() * last;
    double frame = Math.floor(place);
    between = place - frame;
    before = frames.start + frame * frames.stride;
    after = frame < last ? before + frames.stride : before;
  }

  private boolean isInMask(int joint) {
    if (mask == null) {
      return true;
    }
    for (Joint root : mask) {
      if (MainJoints.isAtOrBelow(joint, root.number())) {
        return true;
      }
    }
    return false;
  }

  private void fade(double seconds) {
    boolean over = seconds >= fadeLeft - ROUNDING;
    weight = over ? target : weight + (target - weight) * seconds / fadeLeft;
    fadeLeft = over ? 0 : fadeLeft - seconds;
  }

  private void windDown() {
    playing = false;
    run(whenStopped);
    endIfFaded();
  }

  private void endIfFaded() {
    if (!playing && !ended && fadeLeft == 0) {
      ended = true;
      playhead.jumpTo(playhead.time);
      animator.remove(this);
      run(whenEnded);
    }
  }

  private static void run(List<Runnable> handlers) {
    for (int i = 0; i < handlers.size(); i++) {
      handlers.get(i).run();
    }
  }

  static double checkFinite(String what, double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(what + " must be finite, not " + value);
    }
    return value;
  }
}
