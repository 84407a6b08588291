package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Outcome;
import dev.kickturn.SkaterState;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.host.internal.slices.ThrowdownSlice;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.skater.Skater;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one skater that all plugins animate: it decides whose clip shows, and draws it. */
public final class Stage {
  private final Replacements replacements = new Replacements();
  private final Recorder recorder = new Recorder();
  private final ClipLayer layer = new ClipLayer();
  private @Nullable Playback playback;
  private @Nullable Jump jump;

  private @Nullable Drawn drawn;

  void draw(World world) {
    recorder.follow(world.skater());
    Cue cue = choose(world);
    layer.draw(world.skater(), cue);
    drawn = cue == null ? null : cue.drawn();
  }

  /** The clip that shows in this update. */
  public Optional<Drawn> drawn() {
    return Optional.ofNullable(drawn);
  }

  public Pose pose() {
    return layer.pose();
  }

  public Optional<Transform> board() {
    return layer.board();
  }

  Replacements replacements() {
    return replacements;
  }

  Recorder recorder() {
    return recorder;
  }

  Outcome play(Playback next) {
    if (playback != null && !playback.owner().equals(next.owner())) {
      return Outcome.refused(playback.owner().id() + " is playing a clip");
    }
    playback = next;
    return Outcome.done();
  }

  boolean isPlaying(Guest plugin) {
    return playback != null && playback.owner().equals(plugin);
  }

  Optional<Playback> playbackOf(Guest plugin) {
    return Optional.ofNullable(playback).filter(it -> isPlaying(plugin));
  }

  void stop(Guest plugin) {
    if (isPlaying(plugin)) {
      playback = null;
    }
  }

  private @Nullable Cue choose(World world) {
    if (world.get(ThrowdownSlice.class).isRunning()) {
      jump = null;
      return null; // Nor is a clip seen to end.
    }
    Skater skater = world.skater();
    Cue played = playback == null ? null : playback.cue();
    if (played == null) {
      playback = null;
    }
    if (played != null || replacements.isEmpty()) {
      jump = null;
      return played;
    }
    if (skater.state() == SkaterState.AIR && (jump == null || jump.hasLanded())) {
      jump = new Jump(world.clock(), world.journal(), replacements);
    }
    if (jump == null) {
      return null;
    }
    jump.follow(skater);
    return jump.cue();
  }
}
