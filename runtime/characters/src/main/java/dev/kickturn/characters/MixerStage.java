package dev.kickturn.characters;

import dev.kickturn.Clip;
import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Content;
import dev.kickturn.engine.Ending;
import dev.kickturn.engine.Flipbook;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Priority;
import dev.kickturn.engine.Track;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shows reels as tracks of a mixer, which the game steps after its characters have chosen.
 *
 * <p>In a cross-fade both clips run. If it is interrupted, the mixer's whole pose of that moment is
 * frozen, and the next clip fades in from that. All its tracks have one priority, {@link
 * Priority#IDLE}, so that the game's own tracks can cover them.
 */
public final class MixerStage implements Stage {
  private final Mixer mixer;
  private final Function<Clip, Asset> assets;
  private final List<Shown> leaving = new ArrayList<>();
  private @Nullable Shown current;
  private boolean paused;

  private record Shown(Track track, double speed) {}

  /** A stage for sprite frames alone. */
  public MixerStage(Mixer mixer) {
    this(
        mixer,
        clip -> {
          throw new IllegalArgumentException("This stage was given no asset for " + clip.name());
        });
  }

  /** A stage for sprite frames, and for clips whose content this function finds. */
  public MixerStage(Mixer mixer, Function<Clip, Asset> assets) {
    this.mixer = mixer;
    this.assets = assets;
  }

  @Override
  public void play(Reel reel, double fade) {
    if (reel.layer() != null) {
      throw new IllegalArgumentException("A layer plays only in a plugin, on its Animator");
    }
    Clip clip = reel.clip();
    Asset asset = clip == null ? Asset.of("frames", flipbook(reel)) : assets.apply(clip);
    Track track = load(asset, reel.loops() ? Ending.LOOP : Ending.HOLD);
    stop(fade);
    current = new Shown(track, clip == null ? 0 : reel.speed());
    track.play(fade, 1, paused ? 0 : current.speed());
  }

  @Override
  public void stop(double fade) {
    boolean interrupted = leaving.stream().anyMatch(it -> it.track().weight() > 0);
    List<Content> stills = interrupted && fade > 0 ? stills() : List.of();
    leaving.forEach(it -> it.track().cut());
    leaving.clear();
    if (current != null) {
      current.track().stop(interrupted ? 0 : fade);
      leaving.add(current);
      current = null;
    }
    for (Content still : stills) {
      Track track = load(Asset.of("still", still), Ending.HOLD);
      track.play(0, 1, 0);
      track.stop(fade);
      leaving.add(new Shown(track, 0));
    }
  }

  @Override
  public double position() {
    return current == null ? 0 : current.track().time();
  }

  @Override
  public void seek(double position) {
    if (current != null && current.track().isPlaying()) {
      current.track().seek(position);
    }
  }

  @Override
  public void pause(boolean paused) {
    this.paused = paused;
    leaving.forEach(this::pace);
    if (current != null) {
      pace(current);
    }
  }

  private void pace(Shown shown) {
    shown.track().setSpeed(paused ? 0 : shown.speed());
  }

  /** What is on show now: the pose, and the sprite if there is one. */
  private List<Content> stills() {
    List<Content> stills = new ArrayList<>();
    stills.add(Motion.builder().add(0, mixer.pose()).build());
    mixer.spriteFrame().ifPresent(frame -> stills.add(new Flipbook(1, frame)));
    return stills;
  }

  private Track load(Asset asset, Ending ending) {
    return mixer.load(asset.withPriority(Priority.IDLE).withEnding(ending));
  }

  /** At one frame a second, a time is an index. */
  private static Flipbook flipbook(Reel reel) {
    return new Flipbook(1, IntStream.range(0, reel.frameCount()).map(reel::frame).toArray());
  }
}
