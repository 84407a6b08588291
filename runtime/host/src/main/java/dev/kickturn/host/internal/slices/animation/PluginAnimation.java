package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Outcome;
import dev.kickturn.Pop;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.report.MeteredUsage;
import dev.kickturn.host.internal.slices.ThrowdownSlice;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.Pops;
import dev.kickturn.internal.calls.HostCalls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One plugin's calls. Each makes its checks in the game's order. */
final class PluginAnimation {
  private final Guest plugin;
  private final Stage stage;
  private final ClipStore clips;

  PluginAnimation(Guest plugin, Stage stage, ClipStore clips) {
    this.plugin = plugin;
    this.stage = stage;
    this.clips = clips;
  }

  void define(Functions functions) {
    functions.define("animation.play", it -> play(clips.get(it.at(0).text()), it.at(1)));
    functions.defineAction("animation.stop", it -> stage.stop(plugin));
    functions.define("animation.playing", it -> stage.isPlaying(plugin));
    functions.define("animation.replace", it -> replace(it.at(0).text(), it.at(1), it.at(2)));
    functions.define("animation.record", it -> record(it.at(0).number()));
    functions.define("animation.recorded", it -> recorded());
    functions.defineAction("animation.forget", it -> clips.forget(it.at(0).text()));
    functions.define("animation.trick", it -> plugin.world().skater().trick().orElse(null));
    functions.defineAction("animation.seek", it -> seek(it.at(0).number()));
    functions.defineAction("animation.pause", it -> pause(!it.isGiven(0) || it.at(0).flag()));
    functions.define(
        "animation.time", it -> stage.playbackOf(plugin).map(Playback::time).orElse(null));

    functions.define(
        "animation.save", it -> clips.save(clips.get(it.at(0).text()), it.at(1).text()));
    functions.defineForKickturn(HostCalls.SHOW_VARIANTS, this::noteVariants);
    plugin.whenStopped(
        () -> {
          stage.stop(plugin);
          stage.replacements().removeAllOf(plugin);
          clips.clear();
        });
  }

  private Outcome play(HeldClip clip, Argument options) {
    double speed = speed(options);
    double blend = Limits.checkBlend(options.field("blend").or(Limits.DEFAULT_BLEND).number());
    double at =
        Limits.checkRange("at", options.field("at").or(0).number(), 0, clip.content().duration());
    Outcome paced = plugin.spendControlCall();
    if (!paced.ok()) {
      return paced;
    }
    if (plugin.world().get(ThrowdownSlice.class).isRunning()) {
      return Outcome.refused("not while a throwdown runs");
    }
    if (options.field("floor").flag()) {
      plugin.functions().reportNotSimulated("the option floor of reskate.animation.play");
    }
    boolean loop = options.field("loop").flag();
    return stage.play(
        new Playback(plugin, clip, speed, blend, loop, at, options.field("paused").flag()));
  }

  private Outcome replace(String trick, Argument clip, Argument options) {
    Arguments.reject(TrickNames.fault(trick));
    HeldClip held = clip.isNil() ? null : clips.get(clip.text());
    String popName = options.field("pop").or("").text();
    Pop pop = Pops.fromGameName(popName.isEmpty() ? null : popName);
    double speed = speed(options);
    Replacement replacement = held == null ? null : new Replacement(plugin, held, speed);
    return stage.replacements().set(plugin, TrickNames.normalise(trick), pop, replacement);
  }

  private void noteVariants(Arguments told) {
    String kind = told.at(2).text();
    String when =
        switch (kind) {
          case "usual", "shuffled" -> "";
          case "condition" -> "on " + plugin.nameOfCaller("a condition");
          default -> "riding " + kind;
        };
    List<String> names = told.at(3).items().stream().map(Argument::text).toList();
    plugin
        .meter()
        .note(
            new MeteredUsage.Variants(
                told.at(0).text(), told.at(1).text(), when, kind.equals("shuffled"), names));
  }

  private static double speed(Argument options) {
    return Limits.checkSpeed(options.field("speed").or(Limits.DEFAULT_SPEED).number());
  }

  private Outcome record(double seconds) {
    Limits.checkRange(
        "seconds", seconds, Limits.MIN_RECORDING_SECONDS, Limits.MAX_RECORDING_SECONDS);
    if (!clips.hasRoomFor(Limits.RECORDING_ROOM_BYTES)) {
      return Outcome.refused(
          "its clips hold too much already (each recording can be 10 s of poses)");
    }
    return stage.recorder().start(plugin, seconds);
  }

  private @Nullable String recorded() {
    HeldClip clip = stage.recorder().collect(plugin).map(clips::addRecording).orElse(null);
    if (clip == null) {
      return null;
    }
    plugin.report(
        new Happenings.Recorded(plugin.id(), clip.name(), clip.content().body().frames()));
    return clip.name();
  }

  private void seek(double seconds) {
    Limits.checkAtLeast("seconds", seconds, 0);
    stage.playbackOf(plugin).ifPresent(playback -> playback.seek(seconds));
  }

  private void pause(boolean paused) {
    stage.playbackOf(plugin).ifPresent(playback -> playback.pause(paused));
  }
}
