package dev.kickturn.host.internal.animation;

import dev.kickturn.Outcome;
import dev.kickturn.SkaterState;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Journal;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.skater.Skater;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one skater that all plugins animate: it decides whose clip shows, and draws it. */
public final class Stage {
  private final Skater skater;
  private final Clock clock;
  private final Journal journal;
  private final Replacements replacements = new Replacements();
  private final Recorder recorder;
  private final ClipLayer layer = new ClipLayer();
  private @Nullable Playback playback;
  private @Nullable Jump jump;

  public Stage(Skater skater, Clock clock, Journal journal) {
    this.skater = skater;
    this.clock = clock;
    this.journal = journal;
    recorder = new Recorder(clock);
  }

  /** Draws this update, and returns the clip that shows in it. */
  public @Nullable Drawn draw(boolean throwdown) {

    recorder.follow(skater);
    Cue cue = choose(throwdown);
    layer.draw(skater, cue);
    return cue == null ? null : cue.drawn();
  }

  public Pose pose() {
    return layer.pose();
  }

  public Optional<Transform> board() {
    return layer.board();
  }

  Skater skater() {
    return skater;
  }

  Clock clock() {
    return clock;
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

  private @Nullable Cue choose(boolean throwdown) {
    Cue played = playback == null ? null : playback.cue();
    if (played == null) {
      playback = null;
    }
    if (played != null || throwdown || replacements.isEmpty()) {
      jump = null;
      return throwdown ? null : played;
    }
    if (skater.state() == SkaterState.AIR && (jump == null || jump.hasLanded())) {
      jump = new Jump(clock, journal, replacements);
    }
    if (jump == null) {
      return null;
    }
    jump.follow(skater);
    return jump.cue();
  }
}
