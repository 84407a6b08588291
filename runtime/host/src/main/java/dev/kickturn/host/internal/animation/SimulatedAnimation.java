package dev.kickturn.host.internal.animation;

import dev.kickturn.Outcome;
import dev.kickturn.Pop;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.FixedWindow;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.SavedData;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.Pops;
import dev.kickturn.internal.calls.AnimationCalls;
import dev.kickturn.internal.calls.ClipFileCalls;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One plugin's {@code reskate.animation}. Each call makes its checks in the game's order. */
public final class SimulatedAnimation implements AnimationCalls, ClipFileCalls {
  /** A duration is a float, which may lie a hair below the same time as a double. */
  private static final double ROUNDING = 1e-5;

  private final Guest guest;
  private final Stage stage;
  private final BooleanSupplier throwdown;
  private final ClipStore clips;
  private final FixedWindow controlCalls;

  public SimulatedAnimation(
      Guest guest, PluginFiles files, SavedData data, Stage stage, BooleanSupplier throwdown) {
    this.guest = guest;
    this.stage = stage;
    this.throwdown = throwdown;
    clips = new ClipStore(files, data.files(), guest.meter());
    controlCalls = new FixedWindow(stage.clock());
  }

  @Override
  public Outcome play(
      String clip, double speed, double blend, boolean loop, double at, boolean paused) {
    HeldClip held = clips.get(clip);
    Limits.checkSpeed(speed);
    Limits.checkBlend(blend);
    Limits.checkRange("at", at, 0, held.content().duration() + ROUNDING);
    if (guest.meter().note(Budget.PLAYS, controlCalls.count()) > Limits.CONTROL_CALLS) {
      return Outcome.refused("asked more than " + Limits.CONTROL_CALLS + " times in a second");
    }
    if (throwdown.getAsBoolean()) {
      return Outcome.refused("not while a throwdown runs");
    }
    Playback playback = new Playback(guest, held, stage.clock(), speed, blend, loop);
    playback.pause(paused);
    playback.seek(at);
    return stage.play(playback);
  }

  @Override
  public void stop() {
    stage.stop(guest);
  }

  @Override
  public boolean playing() {
    return stage.isPlaying(guest);
  }

  @Override
  public Outcome replace(String trick, @Nullable String clip, @Nullable String pop, double speed) {
    Arguments.reject(TrickNames.fault(trick));
    HeldClip held = clip == null ? null : clips.get(clip);
    Pop exactPop = Pops.fromGameName(pop);
    Limits.checkSpeed(speed);
    Replacement replacement = held == null ? null : new Replacement(guest, held, speed);
    return stage.replacements().set(guest, TrickNames.normalise(trick), exactPop, replacement);
  }

  @Override
  public Outcome record(double seconds) {
    Limits.checkRange(
        "seconds", seconds, Limits.MIN_RECORDING_SECONDS, Limits.MAX_RECORDING_SECONDS);
    if (!clips.hasRoomFor(Limits.RECORDING_ROOM_BYTES)) {
      return Outcome.refused(
          "its clips hold too much already (each recording can be 10 s of poses)");
    }
    return stage.recorder().start(guest, seconds);
  }

  @Override
  public @Nullable String recorded() {
    HeldClip clip = stage.recorder().collect(guest).map(clips::addRecording).orElse(null);
    if (clip == null) {
      return null;
    }
    guest.report(new Happenings.Recorded(guest.id(), clip.name(), clip.content().body().frames()));
    return clip.name();
  }

  @Override
  public void forget(String clip) {
    clips.forget(clip);
  }

  @Override
  public @Nullable String trick() {
    return stage.skater().trick().orElse(null);
  }

  @Override
  public void seek(double seconds) {
    Limits.checkAtLeast("seconds", seconds, 0);
    stage.playbackOf(guest).ifPresent(playback -> playback.seek(seconds));
  }

  @Override
  public void pause(boolean paused) {
    stage.playbackOf(guest).ifPresent(playback -> playback.pause(paused));
  }

  @Override
  public @Nullable Double clipTime() {
    return stage.playbackOf(guest).map(Playback::time).orElse(null);
  }

  @Override
  public InfoData info(String clip) {
    FasContent content = clips.get(clip).content();
    return new InfoData(
        content.duration(),
        content.body().frames(),
        content.body().joints(),
        content.board() != null,
        mark(content.takeoff()),
        mark(content.landing()));
  }

  @Override
  public String trim(String clip, double from, double to) {
    FasContent part = clips.get(clip).content().trimmed(from, to);
    if (!clips.hasRoomFor(part.poseBytes())) {
      throw new IllegalArgumentException("its clips hold too much already for a trimmed " + clip);
    }
    return clips.addRecording(part).name();
  }

  @Override
  public Outcome save(String clip, String path) {
    return clips.save(clips.get(clip), path);
  }

  private static @Nullable Double mark(double seconds) {
    return seconds < 0 ? null : seconds;
  }

  /** Lets go of all that a stopped plugin had on the skater and in memory. */
  public void release() {
    stop();
    stage.replacements().removeAllOf(guest);
    clips.clear();
  }
}
