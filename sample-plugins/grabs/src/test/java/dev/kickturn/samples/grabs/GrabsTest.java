package dev.kickturn.samples.grabs;

import dev.kickturn.Pop;
import dev.kickturn.Tricks;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import org.junit.jupiter.api.Test;

@PluginTest
class GrabsTest {
  @Test
  void onlyHighOlliesAreGrabbed(Playtest game) {
    game.trick(Tricks.OLLIE, Pop.HIGH);
    game.trick(Tricks.OLLIE, Pop.LOW);
    game.trick(Tricks.OLLIE, Pop.HIGH);

    game.assertPlayed(Clips.INDY, Clips.NOSE_GRAB);
  }
}
