package com.example;

import com.example.score.Score;
import dev.kickturn.*;
import dev.kickturn.dsl.States;
import java.io.IOException;

@dev.kickturn.MirrorsTricks
@dev.kickturn.layers.StylesTrick(trick = "heelflip", layer = "clips/arms.layer")
@ReplacesTrick(trick = Tricks.KICKFLIP, clip = "clips/kickflip.fas")
@ReplacesTrick(trick = Tricks.OLLIE, pop = Pop.HIGH, clip = "clips/kickflip.fas", speed = 1.1)
@AnimationSequence(name = "stand", clip = "clips/sway.fas")
@AnimationSequence(name = "bail", clip = "clips/sway.fas", loop = false, speed = 2)
public final class Stylish {
  @AnimationStates(folder = "clips/moods")
  enum Mood {
    HAPPY
  }

  Stylish(Score score, Log log) throws IOException {}

  @OnLoad
  void greet(Log log) {}

  @OnUnload
  static void leave() {}

  @OnTick
  void watch(Tick tick, Score score) throws IOException {}

  @OnKey("f5+ctrl")
  void cheer(States states) {}

  @OnCommand(value = "style", help = "Shows the \"style\" in $, \u00e0 la carte.")
  void style(Command command) {}

  @SequenceHook
  String pick(Cue cue) throws IOException {
    return "stand";
  }
}
