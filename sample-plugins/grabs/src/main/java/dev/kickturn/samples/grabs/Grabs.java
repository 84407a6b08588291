package dev.kickturn.samples.grabs;

import dev.kickturn.OnLoad;
import dev.kickturn.Pop;
import dev.kickturn.Tricks;
import dev.kickturn.dsl.TrickPack;

final class Grabs {
  @OnLoad
  void declare(TrickPack pack) {
    pack.replace(Tricks.OLLIE, Pop.HIGH).inTurn(Clips.INDY, Clips.NOSE_GRAB);
  }
}
