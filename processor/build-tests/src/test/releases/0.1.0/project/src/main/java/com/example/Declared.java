package com.example;

import dev.kickturn.*;
import dev.kickturn.dsl.*;

/** The other annotations and the helpers, so that the jar has every kind of generated call. */
@ReplacesTrick(trick = Tricks.HEELFLIP, pop = Pop.HIGH, clip = Clips.Path.SPIN, speed = 1.1)
@AnimationSequence(name = "grind", clip = Clips.Path.SLOW, speed = 2)
class Declared {
  @AnimationStates(folder = "clips/moods", loop = false)
  enum Mood {
    HAPPY
  }

  private int ticks;

  @OnLoad
  void declare(Settings settings, TrickPack pack, Emotes emotes, Log log) throws Exception {
    Setting<Double> tempo = settings.slider("tempo", "Tempo", 1, 0.5, 2);
    pack.enabledBy(settings.toggle("flips", "Flips", false));
    pack.replace(Tricks.KICKFLIP, Pop.MID).with(Clips.SLOW);
    emotes.addAll(Clips.Moods.all()).keys("Alt+1");
    log.info("tempo " + tempo.get());
  }

  @OnLoad
  void others(
      Levels levels,
      Timers timers,
      Hud hud,
      Console console,
      Throwdowns throwdowns,
      SkaterEvents skater,
      TrickEvents tricks,
      Sequences sequences) {}

  @OnKey("F6")
  void record(Recorder recorder, Log log) {
    recorder.record(0.5, take -> log.info("recorded"));
  }

  @OnKey("F2")
  void cheer(States states, Timers timers) {
    states.request(Mood.HAPPY);
    timers.after(0.5, states::clear);
  }

  @SequenceHook
  String leaveItToTheRules(Cue cue) {
    return null;
  }

  @OnTick
  void count(Tick tick) {
    ticks++;
  }

  @OnUnload
  void report(Log log) {
    log.info(ticks + " ticks");
  }
}
