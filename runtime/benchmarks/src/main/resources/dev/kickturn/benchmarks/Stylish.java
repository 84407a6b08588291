package com.example;

import dev.kickturn.*;

@ReplacesTrick(trick = Tricks.KICKFLIP, clip = "clips/kickflip.fas")
@ReplacesTrick(trick = "kickflip", pop = Pop.HIGH, clip = "clips/big_kickflip.fas", speed = 1.1)
public final class Stylish {
  @OnLoad
  void greet(Log log) {
    log.info("ready");
  }

  @OnKey("F5")
  void wave(Animation animation, Log log) {
    Outcome outcome = animation.play(Clips.WAVE);
    if (!outcome.ok()) log.warn(outcome.why());
  }

  @OnTick
  void watch(Tick tick, Animation animation) {}
}
